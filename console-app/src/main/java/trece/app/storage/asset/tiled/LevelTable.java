package trece.app.storage.asset.tiled;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;

/**
 * Writes a map's objects and cells as little-endian ints, for {@code load} to read into this struct:
 *
 * <pre>
 * STRUCT level
 *     columns; rows; tile_width; tile_height; objects;
 *     STRUCT object[maxObjects - 1] class; x; y; width; height; tile; value; END
 *     STRUCT cell[maxCells - 1] tile; class; END
 * END
 * </pre>
 *
 * {@code load} does not check the size of its target, so a map that would overrun the struct is refused here.
 */
public final class LevelTable {
    private static final int HEADER_FIELDS = 5;
    private static final int OBJECT_FIELDS = 7;
    private static final int CELL_FIELDS = 2;

    private final TiledMap map;
    private final List<String> classes;
    private final Set<String> unlisted = new TreeSet<>();

    /** The classes get the numbers 1, 2 and so on, in this order. */
    public LevelTable(TiledMap map, List<String> classes) {
        this.map = map;
        this.classes =
                classes.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
    }

    public byte[] write(int maxObjects, int maxCells, Consumer<String> warnings) {
        long cells = (long) map.columns() * map.rows();
        List<int[]> objects = objects();
        checkRoom(cells, maxCells, "cells");
        checkRoom(objects.size(), maxObjects, "objects");
        int firstCell = HEADER_FIELDS + maxObjects * OBJECT_FIELDS;
        ByteBuffer file = ByteBuffer.allocate(Integer.BYTES * (firstCell + (int) cells * CELL_FIELDS));
        IntBuffer out = file.order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        out.put(new int[] {map.columns(), map.rows(), map.tileWidth(), map.tileHeight(), objects.size()});
        objects.forEach(out::put);
        out.position(firstCell).put(cells((int) cells));
        if (!unlisted.isEmpty()) {
            warnings.accept("it uses the classes " + unlisted + ", which are not listed in classes and so are 0");
        }
        return file.array();
    }

    private static void checkRoom(long count, int max, String things) {
        if (count > max) {
            throw new IllegalArgumentException("it has " + count + " " + things + ", and the table has room for " + max
                    + "; raise max_" + things + ", and enlarge the program's struct to match");
        }
    }

    private List<int[]> objects() {
        List<int[]> objects = new ArrayList<>();
        for (TiledMap.Layer layer : map.layers()) {
            if (layer instanceof TiledMap.ObjectLayer group) {
                for (TiledMap.MapObject object : group.objects()) {
                    objects.add(new int[] {
                        numberOf(object.className()),
                        (int) Math.round(object.x() + group.placement().offsetX()),
                        (int) Math.round(object.y() + group.placement().offsetY()),
                        (int) Math.round(object.width()),
                        (int) Math.round(object.height()),
                        object.tile(),
                        object.value()
                    });
                }
            }
        }
        return objects;
    }

    /** A cell has its topmost tile, and the topmost class, so that a decoration does not hide a wall behind it. */
    private int[] cells(int count) {
        int[] fields = new int[count * CELL_FIELDS];
        for (TiledMap.Layer layer : map.layers()) {
            for (int cell = 0; layer instanceof TiledMap.TileLayer tiles && cell < count; cell++) {
                int id = tiles.globalIds().get(cell) & TiledMap.ID_BITS;
                if (id != 0) {
                    int number = numberOf(map.tile(id).className());
                    fields[cell * CELL_FIELDS] = id;
                    fields[cell * CELL_FIELDS + 1] = number != 0 ? number : fields[cell * CELL_FIELDS + 1];
                }
            }
        }
        return fields;
    }

    private int numberOf(String className) {
        int number = classes.indexOf(className.toLowerCase(Locale.ROOT)) + 1;
        if (number == 0 && !className.isEmpty()) {
            unlisted.add(className);
        }
        return number;
    }
}
