package trece.vm.devices.video.graphic;

import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;

/** The built-ins that read a graphic's size and control points, and read or write its pixels. */
public final class GraphicQueryBuiltins {
    private static final int G_WIDE = 0;
    private static final int G_HEIGHT = 1;
    private static final int G_X_CENTER = 2;
    private static final int G_Y_CENTER = 3;

    private final MachineContext context;
    private final GraphicStore store;
    private final byte[] conversion = new byte[Palette.COLOURS];

    public GraphicQueryBuiltins(MachineContext context, GraphicStore store) {
        this.context = context;
        this.store = store;
    }

    @Builtin(
            name = "graphic_info",
            doc = "Returns a graphic's g_wide, g_height, g_x_center or g_y_center.",
            preservesMemory = true)
    public int graphicInfo(int file, int graph, int what) {
        Graphic graphic = store.lookup(file, graph);
        if (graphic == null) {
            return 0;
        }
        return switch (what) {
            case G_WIDE -> graphic.width();
            case G_HEIGHT -> graphic.height();
            case G_X_CENTER -> graphic.centreX();
            case G_Y_CENTER -> graphic.centreY();
            default -> context.faults().raise(DivError.BAD_GRAPHIC_INFO, Integer.toString(what));
        };
    }

    @Builtin(name = "get_point", doc = "Stores a control point of a graphic at two addresses. Returns 0.")
    public int getPoint(int file, int graph, int point, int offsetX, int offsetY) {
        Graphic graphic = store.lookup(file, graph);
        if (graphic != null) {
            context.memory().write(offsetX, graphic.pointX(point));
            context.memory().write(offsetY, graphic.pointY(point));
        }
        return 0;
    }

    @Builtin(
            name = "map_get_pixel",
            doc = "Returns a graphic's colour at (x, y), or 0 outside.",
            preservesMemory = true,
            returnsCount = true)
    public int mapGetPixel(int file, int graph, int x, int y) {
        Graphic graphic = store.lookup(file, graph);
        return graphic == null ? file : graphic.get(x, y);
    }

    @Builtin(name = "map_put_pixel", doc = "Sets a graphic's pixel at (x, y) to a colour.", preservesMemory = true)
    public int mapPutPixel(int file, int graph, int x, int y, int colour) {
        Graphic graphic = store.lookup(file, graph);
        if (graphic != null) {
            graphic.set(x, y, colour);
        }
        return file;
    }

    @Builtin(name = "convert_palette", doc = "Replaces each colour c of a graphic with entry c of a table of 256 ints.")
    public int convertPalette(int file, int graph, int table) {
        if (table == 0 || !context.memory().contains(table, Palette.COLOURS)) {
            context.faults().raise(DivError.TABLE_OUTSIDE_MEMORY, "address " + table);
            return file;
        }
        Graphic graphic = store.lookup(file, graph);
        if (graphic != null) {
            for (int index = 0; index < Palette.COLOURS; index++) {
                conversion[index] = (byte) context.memory().read(table + index);
            }
            context.watchdog().charge(Palette.COLOURS + graphic.pixels().length);
            graphic.remap(conversion);
        }
        return file;
    }
}
