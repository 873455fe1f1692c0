package trece.vm.video;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vga.Bitmap;
import trece.vga.BlendTable;
import trece.vga.Graphic;
import trece.vga.raster.Blitter;
import trece.vga.raster.Rect;
import trece.vm.builtin.Builtins;
import trece.vm.bus.Bus;
import trece.vm.hook.Hooks;
import trece.vm.host.Picture;
import trece.vm.input.Controls;
import trece.vm.state.StateReader;
import trece.vm.state.StateWriter;
import trece.vm.state.Stateful;
import trece.vm.video.asset.AssetFiles;
import trece.vm.video.asset.PixelBudget;
import trece.vm.video.collision.Collisions;
import trece.vm.video.collision.Whereabouts;
import trece.vm.video.graphic.Canvas;
import trece.vm.video.graphic.GraphicAccess;
import trece.vm.video.graphic.GraphicFiles;
import trece.vm.video.graphic.GraphicStore;
import trece.vm.video.overlay.Drawings;
import trece.vm.video.overlay.Fonts;
import trece.vm.video.overlay.Texts;
import trece.vm.video.palette.Colours;
import trece.vm.video.palette.PaletteChoice;
import trece.vm.video.screen.Regions;
import trece.vm.video.screen.Screen;
import trece.vm.video.sprite.Looks;
import trece.vm.video.sprite.SpritePainter;
import trece.vm.video.window.Windows;

/** Everything that is seen. The arrays that it gives are its own, and what a module writes in them takes effect. */
public final class Video implements Stateful {
    private static final String SCREEN = "Screen";
    private static final String GRAPHICS = "Graphics";
    private static final String PALETTE = "Palette";
    private static final String TEXT = "Texts and drawings";
    private static final String COLLISIONS = "Collisions";

    @Builtins(SCREEN)
    private final Screen screen = new Screen();

    @Builtins(SCREEN)
    private final Regions regions;

    @Builtins(SCREEN)
    final Modes modes;

    @Builtins(PALETTE)
    private final Colours colours;

    @Builtins(PALETTE)
    private final PaletteChoice choice;

    @Builtins(GRAPHICS)
    final GraphicFiles graphicFiles;

    @Builtins(GRAPHICS)
    final GraphicAccess graphicAccess;

    @Builtins(GRAPHICS)
    final Canvas canvas;

    @Builtins(TEXT)
    private final Fonts fonts;

    @Builtins(TEXT)
    private final Texts texts;

    @Builtins(TEXT)
    private final Drawings drawings;

    @Builtins("Scroll and mode 7")
    private final Windows windows;

    @Builtins(COLLISIONS)
    private final Collisions collisions;

    @Builtins(COLLISIONS)
    final Whereabouts whereabouts;

    @Builtins("Animations")
    private final Animation animation;

    private final Hooks hooks;
    private final GraphicStore store;
    private final Painter painter;
    private final Picture picture;
    private final Rect clip = new Rect();

    /** A graphic, with the {@code file} and {@code graph} that name it. */
    public record LoadedGraphic(int file, int code, Graphic graphic) {}

    public Video(Bus bus, Controls controls) {
        hooks = bus.hooks();
        AssetFiles files = new AssetFiles(bus);
        PixelBudget budget = new PixelBudget(bus.faults());
        regions = new Regions(bus.faults(), screen);
        colours = new Colours(bus);
        choice = new PaletteChoice(bus, files, colours);
        BlendTable blend = colours.blend();

        store = new GraphicStore(bus.faults(), budget);
        graphicFiles = new GraphicFiles(bus, files, store, budget, colours, choice);
        graphicAccess = new GraphicAccess(bus, store);
        canvas = new Canvas(bus.watchdog(), screen, regions, store, graphicFiles, blend);
        fonts = new Fonts(bus, files, budget, colours, choice);
        texts = new Texts(bus, fonts, store);
        drawings = new Drawings(bus.faults(), regions, blend);

        Looks looks = new Looks(bus.memory(), store);
        SpritePainter sprites = new SpritePainter(bus, screen, regions, looks, blend);
        windows = new Windows(bus, screen, regions, store, looks, sprites);
        collisions = new Collisions(bus, looks, windows, blend);
        whereabouts = new Whereabouts(bus, regions, store, looks, windows);

        animation = new Animation(bus, files, screen, choice);
        modes = new Modes(bus, controls, screen, regions, colours.fader(), windows, animation);
        Pointer pointer = new Pointer(bus.memory(), controls, regions, store, blend);
        painter = new Painter(bus, screen, drawings, pointer, texts, windows, sprites);
        picture = new Monitor(screen, colours.fader());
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
        return List.of(colours, choice, regions, screen, fonts, store, windows, animation, texts, drawings);
    }
}
