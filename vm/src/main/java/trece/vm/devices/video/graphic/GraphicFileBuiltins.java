package trece.vm.devices.video.graphic;

import static trece.vm.core.builtin.Builtin.Origin.DIV2;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.vga.Bitmap;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.Point;
import trece.vga.format.FormatException;
import trece.vga.format.FpgFile;
import trece.vga.format.GraphicFormat;
import trece.vga.format.MapFile;
import trece.vga.format.PcxFile;
import trece.vga.format.PngFile;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Argument;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.devices.video.asset.AssetLoader;
import trece.vm.devices.video.asset.PixelBudget;
import trece.vm.devices.video.palette.BasePalette;
import trece.vm.devices.video.palette.PaletteSelector;

/** The built-ins that load, make, save and free graphics. */
public final class GraphicFileBuiltins {
    private static final int MAX_NEW_SIDE = 32768;

    private final MachineContext context;
    private final AssetLoader loader;
    private final GraphicStore store;
    private final PixelBudget budget;
    private final BasePalette basePalette;
    private final PaletteSelector selector;

    /**
     * A graphic read by {@code load_map}. The palette is null for a true-colour PNG, already reduced to the base
     * palette.
     */
    private record LooseMap(Graphic graphic, @Nullable Palette palette, boolean isPng) {}

    public GraphicFileBuiltins(
            MachineContext context,
            AssetLoader loader,
            GraphicStore store,
            PixelBudget budget,
            BasePalette basePalette,
            PaletteSelector selector) {
        this.context = context;
        this.loader = loader;
        this.store = store;
        this.budget = budget;
        this.basePalette = basePalette;
        this.selector = selector;
    }

    @Builtin(
            name = "load_fpg",
            doc = "Loads a library of graphics, and returns its number for `file`: 0 for the first.")
    public int loadFpg(@Argument(Argument.Role.ASSET_NAME) int name) {
        String fileName = context.memory().name(name);
        int file = store.freeLibrary();
        if (file == GraphicStore.LIBRARIES) {
            return context.faults().raise(DivError.NO_FREE_FPG, fileName);
        }
        FpgFile fpg = loader.load(AssetLoader.Kind.FPG, fileName, FpgFile::read);
        if (fpg == null) {
            return 0;
        }
        List<Graphic> graphics = new ArrayList<>();
        long bytes = 0;
        for (FpgFile.Entry entry : fpg.entries()) {
            graphics.add(entry.graphic());
            bytes += PixelBudget.sizeOf(entry.graphic());
        }
        if (!budget.hasRoom(bytes, fileName)) {
            return 0;
        }
        store.addFpg(file, fpg.entries());
        selector.onGraphicsLoaded(fileName, false, fpg.palette(), graphics);
        return file;
    }

    @Builtin(name = "unload_fpg", doc = "Frees a library of graphics. Returns 0.")
    public int unloadFpg(int file) {
        if (!store.hasFpg(file)) {
            return context.faults().raise(DivError.BAD_FPG_NUMBER, file + " holds no FPG");
        }
        store.removeFpg(file);
        return 0;
    }

    @Builtin(
            name = "load_map",
            doc = "Loads a MAP, PCX or PNG as a graphic of file 0, and returns its code, from 1000.")
    public int loadMap(@Argument(Argument.Role.ASSET_NAME) int name) {
        String fileName = context.memory().name(name);
        LooseMap map =
                loader.load(AssetLoader.Kind.MAP, fileName, (file, warnings) -> parseMap(fileName, file, warnings));
        if (map == null || !store.hasRoomForLoose(PixelBudget.sizeOf(map.graphic()), fileName)) {
            return 0;
        }
        int code = store.addLoose(map.graphic());
        if (map.palette() != null) {
            selector.onGraphicsLoaded(fileName, map.isPng(), map.palette(), List.of(map.graphic()));
        }
        return code;
    }

    @Builtin(name = "load_pcx", origin = DIV2, doc = "The same as load_map.")
    public int loadPcx(@Argument(Argument.Role.ASSET_NAME) int name) {
        return loadMap(name);
    }

    @Builtin(name = "new_map", origin = DIV2, doc = "Makes a graphic of one colour in file 0, and returns its code.")
    public int newMap(int width, int height, int centreX, int centreY, int colour) {
        if (width < 1 || width > MAX_NEW_SIDE || height < 1 || height > MAX_NEW_SIDE) {
            return context.faults().raise(DivError.BAD_MAP_SIZE, width + " by " + height);
        }
        if (colour < 0 || colour >= Palette.COLOURS) {
            return context.faults().raise(DivError.BAD_COLOUR, Integer.toString(colour));
        }
        if (centreX < 0 || centreX >= width || centreY < 0 || centreY >= height) {
            return context.faults().raise(DivError.CENTRE_OUTSIDE_MAP, "(" + centreX + ", " + centreY + ")");
        }
        if (!store.hasRoomForLoose((long) width * height, "the new map")) {
            return 0;
        }
        context.watchdog().charge(BlitBuiltins.fuelForCopy(width, height));
        Graphic graphic = new Graphic(new Bitmap(width, height), List.of(new Point(centreX, centreY)));
        graphic.fill(colour);
        return store.addLoose(graphic);
    }

    @Builtin(name = "unload_map", doc = "Frees a graphic from load_map, new_map or write_in_map.")
    public int unloadMap(int code) {
        store.removeLoose(code);
        return code;
    }

    @Builtin(name = "unload_pcx", origin = DIV2, doc = "The same as unload_map.")
    public int unloadPcx(int code) {
        return unloadMap(code);
    }

    @Builtin(name = "save_map", origin = DIV2, doc = "Saves a graphic as a MAP, without its control points. Returns 1.")
    public int saveMap(int file, int graph, int name) {
        Graphic graphic = store.lookup(file, graph);
        return graphic == null
                ? 0
                : save(name, new MapFile(1, "", basePalette.base(), new Graphic(graphic, List.of())).write());
    }

    @Builtin(name = "save_pcx", origin = DIV2, doc = "Saves a graphic as a PCX. Returns 1.")
    public int savePcx(int file, int graph, int name) {
        Graphic graphic = store.lookup(file, graph);
        return graphic == null ? 0 : save(name, new PcxFile(basePalette.base(), graphic).write());
    }

    private int save(int name, byte[] contents) {
        String fileName = context.memory().name(name);
        context.watchdog().charge(contents.length);
        context.disk().packed().remove(fileName);
        return context.disk().store(fileName, contents)
                ? 1
                : context.faults().raise(DivError.CANNOT_CREATE_FILE, fileName);
    }

    private LooseMap parseMap(String fileName, byte[] file, Consumer<String> warnings) throws FormatException {
        GraphicFormat format = GraphicFormat.of(file);
        if (format == GraphicFormat.MAP) {
            MapFile map = MapFile.read(file, warnings);
            return new LooseMap(map.graphic(), map.palette(), false);
        }
        if (format == GraphicFormat.PCX) {
            PcxFile pcx = PcxFile.read(file, warnings);
            return new LooseMap(new Graphic(pcx.bitmap(), List.of()), pcx.palette(), false);
        }
        if (format == GraphicFormat.PNG) {
            PngFile png = PngFile.read(file);
            Palette palette = png.palette().orElse(null);
            Bitmap bitmap = palette == null ? selector.reduce(fileName, png) : png.bitmap(palette);
            return new LooseMap(new Graphic(bitmap, List.of()), palette, true);
        }
        throw GraphicFormat.mismatch(file, "a MAP, PCX or PNG");
    }
}
