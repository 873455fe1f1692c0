package trece.vm.devices.video;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vga.Bitmap;
import trece.vga.BlendTable;
import trece.vga.Graphic;
import trece.vga.raster.Blitter;
import trece.vga.raster.Rect;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.BuiltinGroup;
import trece.vm.core.hook.Hooks;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.input.InputDevices;
import trece.vm.devices.video.asset.AssetLoader;
import trece.vm.devices.video.asset.PixelBudget;
import trece.vm.devices.video.collision.BoundsBuiltins;
import trece.vm.devices.video.collision.CollisionBuiltins;
import trece.vm.devices.video.graphic.BlitBuiltins;
import trece.vm.devices.video.graphic.GraphicFileBuiltins;
import trece.vm.devices.video.graphic.GraphicQueryBuiltins;
import trece.vm.devices.video.graphic.GraphicStore;
import trece.vm.devices.video.overlay.DrawingLayer;
import trece.vm.devices.video.overlay.FontStore;
import trece.vm.devices.video.overlay.TextLayer;
import trece.vm.devices.video.palette.BasePalette;
import trece.vm.devices.video.palette.PaletteSelector;
import trece.vm.devices.video.playfield.Playfields;
import trece.vm.devices.video.screen.Regions;
import trece.vm.devices.video.screen.ScreenBuffers;
import trece.vm.devices.video.sprite.SpriteAttributes;
import trece.vm.devices.video.sprite.SpritePainter;
import trece.vm.host.Picture;

/** Everything that is seen. The arrays that it gives are its own, and what a module writes in them takes effect. */
public final class VideoDevice implements Stateful {
    private static final String SCREEN = "Screen";
    private static final String GRAPHICS = "Graphics";
    private static final String PALETTE = "Palette";
    private static final String TEXT = "Texts and drawings";
    private static final String COLLISIONS = "Collisions";

    @BuiltinGroup(SCREEN)
    private final ScreenBuffers screen = new ScreenBuffers();

    @BuiltinGroup(SCREEN)
    private final Regions regions;

    @BuiltinGroup(SCREEN)
    final VideoModeBuiltins modes;

    @BuiltinGroup(PALETTE)
    private final BasePalette colours;

    @BuiltinGroup(PALETTE)
    private final PaletteSelector choice;

    @BuiltinGroup(GRAPHICS)
    final GraphicFileBuiltins graphicFiles;

    @BuiltinGroup(GRAPHICS)
    final GraphicQueryBuiltins graphicAccess;

    @BuiltinGroup(GRAPHICS)
    final BlitBuiltins canvas;

    @BuiltinGroup(TEXT)
    private final FontStore fonts;

    @BuiltinGroup(TEXT)
    private final TextLayer texts;

    @BuiltinGroup(TEXT)
    private final DrawingLayer drawings;

    @BuiltinGroup("Scroll and mode 7")
    private final Playfields playfields;

    @BuiltinGroup(COLLISIONS)
    private final CollisionBuiltins collisions;

    @BuiltinGroup(COLLISIONS)
    final BoundsBuiltins whereabouts;

    @BuiltinGroup("Animations")
    private final FliPlayer animation;

    private final Hooks hooks;
    private final GraphicStore store;
    private final FramePainter painter;
    private final Picture picture;
    private final Rect clip = new Rect();

    /** A graphic, with the {@code file} and {@code graph} that name it. */
    public record LoadedGraphic(int file, int code, Graphic graphic) {}

    public VideoDevice(MachineContext context, InputDevices controls) {
        hooks = context.hooks();
        AssetLoader files = new AssetLoader(context);
        PixelBudget budget = new PixelBudget(context.faults());
        regions = new Regions(context.faults(), screen);
        colours = new BasePalette(context);
        choice = new PaletteSelector(context, files, colours);
        BlendTable blend = colours.blend();

        store = new GraphicStore(context.faults(), budget);
        graphicFiles = new GraphicFileBuiltins(context, files, store, budget, colours, choice);
        graphicAccess = new GraphicQueryBuiltins(context, store);
        canvas = new BlitBuiltins(context.watchdog(), screen, regions, store, graphicFiles, blend);
        fonts = new FontStore(context, files, budget, colours, choice);
        texts = new TextLayer(context, fonts, store);
        drawings = new DrawingLayer(context.faults(), regions, blend);

        SpriteAttributes attributes = new SpriteAttributes(context.memory(), store);
        SpritePainter sprites = new SpritePainter(context, screen, regions, attributes, blend);
        playfields = new Playfields(context, screen, regions, store, attributes, sprites);
        collisions = new CollisionBuiltins(context, attributes, playfields, blend);
        whereabouts = new BoundsBuiltins(context, regions, store, attributes, playfields);

        animation = new FliPlayer(context, files, screen, choice);
        modes = new VideoModeBuiltins(context, controls, screen, regions, colours.fader(), playfields, animation);
        MouseCursor pointer = new MouseCursor(context.memory(), controls, regions, store, blend);
        painter = new FramePainter(context, screen, drawings, pointer, texts, playfields, sprites);
        picture = new DisplayedPicture(screen, colours.fader());
    }

    /** Paints every layer, once all processes have run. */
    public void paint() {
        painter.paint();
    }

    /** Ends a frame: steps the fade and shows the screen. */
    public void present() {
        colours.fader().endFrame();
        if (!hooks.present()) {
            screen.shown().copyFrom(screen.buffer());
        }
    }

    public Picture picture() {
        return picture;
    }

    /** A graphic; or raises the error of a failed lookup and, if that is ignored, returns null. */
    public @Nullable Graphic lookup(int file, int graph) {
        return store.lookup(file, graph);
    }

    /** Every graphic that a program can name, by file and then by code. */
    public List<LoadedGraphic> loadedGraphics() {
        List<LoadedGraphic> loaded = new ArrayList<>();
        for (int file = 0; GraphicStore.isLibrary(file); file++) {
            for (int code = 1; code <= GraphicStore.lastCode(file); code++) {
                Graphic graphic = store.find(file, code);
                if (graphic != null) {
                    loaded.add(new LoadedGraphic(file, code, graphic));
                }
            }
        }
        return loaded;
    }

    /** The lowest id from {@code fromId} on, of any type, that a process touches as {@code collision} sees it, or 0. */
    public int nextTouching(int id, int fromId) {
        return collisions.nextTouching(id, fromId);
    }

    public int width() {
        return screen.width();
    }

    public int height() {
        return screen.height();
    }

    /** The pixels that a frame is painted on. This array and the next two are replaced when the size changes. */
    public byte[] screen() {
        return screen.buffer().pixels();
    }

    public byte[] background() {
        return screen.background().pixels();
    }

    /** The pixels of the {@link #picture}. */
    public byte[] shown() {
        return screen.shown().pixels();
    }

    /** The index for {@code a} over {@code b} is at {@code a * 256 + b}. */
    public byte[] blendTable() {
        return colours.shareBlendTable();
    }

    public byte[] basePalette() {
        return colours.base().channels();
    }

    public byte[] activePalette() {
        return colours.fader().activePalette();
    }

    /** For each of the 32 regions x0, x1, y0 and y1, where x1 and y1 lie just outside it. */
    public int[] regions() {
        return regions.edges();
    }

    /** Asks for the base palette to be shown at the end of the frame. */
    public void paletteEdited() {
        colours.fader().markDirty();
    }

    /** Calls {@link Hooks#paletteLoaded} for the start-up palette, which is installed before any module is there. */
    public void offerPaletteToModules() {
        colours.offerToModules();
    }

    /** Paints a text on the screen now, in the system font, with its top left corner at {@code (x, y)}. */
    public void textOut(byte[] text, int x, int y) {
        Bitmap buffer = screen.buffer();
        Blitter.write(colours.systemFont().font(), text, text.length, x, y, buffer, clip.cover(buffer));
    }

    @Override
    public void save(StateWriter out) {
        for (Stateful part : parts()) {
            part.save(out);
        }
    }

    @Override
    public void load(StateReader in) {
        for (Stateful part : parts()) {
            part.load(in);
        }
    }

    /** What seldom changes its size comes first, so that it lies at the same offsets in one state after another. */
    private List<Stateful> parts() {
        return List.of(colours, choice, regions, screen, fonts, store, playfields, animation, texts, drawings);
    }
}
