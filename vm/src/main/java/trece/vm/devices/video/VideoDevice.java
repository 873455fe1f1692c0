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
import trece.vm.devices.video.mode8.Mode8Device;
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

/**
 * The video device: screen, palette, graphics, fonts, playfields and their built-ins. The arrays that it returns are
 * not copies, so a module's writes to them take effect.
 */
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
    private final BasePalette basePalette;

    @BuiltinGroup(PALETTE)
    private final PaletteSelector selector;

    @BuiltinGroup(GRAPHICS)
    final GraphicFileBuiltins graphicFiles;

    @BuiltinGroup(GRAPHICS)
    final GraphicQueryBuiltins graphicQueries;

    @BuiltinGroup(GRAPHICS)
    final BlitBuiltins blits;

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
    final BoundsBuiltins bounds;

    @BuiltinGroup("Animations")
    private final FliPlayer fliPlayer;

    @BuiltinGroup("Mode 8")
    private final Mode8Device mode8;

    private final Hooks hooks;
    private final GraphicStore store;
    private final FramePainter painter;
    private final Picture picture;
    private final Rect clip = new Rect();

    /** A graphic, with the {@code file} and {@code graph} that name it. */
    public record LoadedGraphic(int file, int code, Graphic graphic) {}

    public VideoDevice(MachineContext context, InputDevices input) {
        hooks = context.hooks();
        AssetLoader loader = new AssetLoader(context);
        PixelBudget budget = new PixelBudget(context.faults());
        regions = new Regions(context.faults(), screen);
        basePalette = new BasePalette(context);
        selector = new PaletteSelector(context, loader, basePalette);
        BlendTable blend = basePalette.blend();

        store = new GraphicStore(context.faults(), budget);
        graphicFiles = new GraphicFileBuiltins(context, loader, store, budget, basePalette, selector);
        graphicQueries = new GraphicQueryBuiltins(context, store);
        blits = new BlitBuiltins(context.watchdog(), screen, regions, store, graphicFiles, blend);
        fonts = new FontStore(context, loader, budget, basePalette, selector);
        texts = new TextLayer(context, fonts, store);
        drawings = new DrawingLayer(context.faults(), regions, blend);

        SpriteAttributes attributes = new SpriteAttributes(context.memory(), store);
        SpritePainter sprites = new SpritePainter(context, screen, regions, attributes, blend);
        playfields = new Playfields(context, screen, regions, store, attributes, sprites);
        collisions = new CollisionBuiltins(context, attributes, playfields, blend);
        bounds = new BoundsBuiltins(context, regions, store, attributes, playfields);

        fliPlayer = new FliPlayer(context, loader, screen, selector);
        modes = new VideoModeBuiltins(context, input, screen, regions, basePalette.fader(), playfields, fliPlayer);
        MouseCursor cursor = new MouseCursor(context.memory(), input, regions, store, blend);
        mode8 = new Mode8Device(context, loader, screen, regions, basePalette, store, attributes);
        painter = new FramePainter(context, screen, mode8, drawings, cursor, texts, playfields, sprites);
        picture = new DisplayedPicture(screen, basePalette.fader());
    }

    /** Paints every layer, once all processes have run. */
    public void paint() {
        painter.paint();
    }

    /** Ends a frame: steps the fade and shows the screen. */
    public void present() {
        basePalette.fader().endFrame();
        if (!hooks.present()) {
            screen.shown().copyFrom(screen.buffer());
        }
    }

    /** It has a state section of its own. */
    public Mode8Device mode8() {
        return mode8;
    }

    public Picture picture() {
        return picture;
    }

    /** Returns a graphic. If there is none, raises the runtime error and, if that is ignored, returns null. */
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

    /** The lowest id from {@code fromId} on, of any type, that collides with a process, or 0. */
    public int nextTouching(int id, int fromId) {
        return collisions.nextTouching(id, fromId);
    }

    public int width() {
        return screen.width();
    }

    public int height() {
        return screen.height();
    }

    /** The buffer that a frame is painted on. This array and the next two are replaced when the size changes. */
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
        return basePalette.shareBlendTable();
    }

    /** Whether a module may have the array of {@link #blendTable}, from this run or from a state that it has loaded. */
    public boolean isBlendTableShared() {
        return basePalette.isBlendTableShared();
    }

    public byte[] basePalette() {
        return basePalette.base().channels();
    }

    public byte[] activePalette() {
        return basePalette.fader().activePalette();
    }

    /** For each of the 32 regions x0, x1, y0 and y1, where x1 and y1 are exclusive. */
    public int[] regions() {
        return regions.edges();
    }

    /** Asks for the base palette to be shown at the end of the frame. */
    public void paletteEdited() {
        basePalette.fader().markDirty();
    }

    /**
     * Calls {@link Hooks#paletteLoaded} for the start-up palette, which is installed before modules are loaded. If that
     * changes the palette, the blend table and the system font's colours are worked out again.
     *
     * @param countsEarlierEdits whether they also are if a module changed it while loading, which DIV ignores
     */
    public void offerPaletteToModules(boolean countsEarlierEdits) {
        basePalette.offerToModules(countsEarlierEdits);
    }

    /** From now on {@code set_mode} neither resizes nor clears the {@link #picture}, which a module must fill. */
    public void fixDisplaySize() {
        screen.fixShown();
    }

    /** Paints a string on the screen now, in the system font, with its top left corner at {@code (x, y)}. */
    public void textOut(byte[] text, int x, int y) {
        Bitmap buffer = screen.buffer();
        Blitter.write(basePalette.systemFont().font(), text, text.length, x, y, buffer, clip.setToBounds(buffer));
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

    /**
     * The parts in the order of the state format. Those whose size seldom changes come first, which keeps deltas small.
     */
    private List<Stateful> parts() {
        return List.of(basePalette, selector, regions, screen, fonts, store, playfields, fliPlayer, texts, drawings);
    }
}
