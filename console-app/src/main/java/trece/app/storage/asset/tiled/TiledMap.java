package trece.app.storage.asset.tiled;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeSet;
import trece.vga.ArgbImage;

/**
 * An orthogonal Tiled map of fixed size.
 *
 * @param layers from the bottom up, with groups flattened
 * @param tilesets by the global id of their first tile
 */
public record TiledMap(
        int columns,
        int rows,
        int tileWidth,
        int tileHeight,
        List<Layer> layers,
        NavigableMap<Integer, Tileset> tilesets) {
    /** The flags in the top bits of a global tile id. The diagonal flip is applied first. */
    static final int FLIP_X = 1 << 31;

    static final int FLIP_Y = 1 << 30;
    static final int FLIP_DIAGONAL = 1 << 29;
    static final int ID_BITS = (1 << 28) - 1;

    /**
     * What a layer has together with the groups around it.
     *
     * @param names its name and theirs, in lower case
     */
    record Placement(List<String> names, boolean visible, double offsetX, double offsetY, double opacity) {
        static final Placement ROOT = new Placement(List.of(), true, 0, 0, 1);
    }

    sealed interface Layer {
        Placement placement();
    }

    /** Its global ids are row by row, with 0 for an empty cell. */
    record TileLayer(Placement placement, List<Integer> globalIds) implements Layer {}

    record ImageLayer(Placement placement, ArgbImage image, boolean repeatsX, boolean repeatsY) implements Layer {}

    record ObjectLayer(Placement placement, List<MapObject> objects) implements Layer {}

    /**
     * An object. Its position is its top left corner, even for a tile object.
     *
     * @param tile its global tile id without flags, or 0
     * @param value its custom property of that name, or 0
     */
    record MapObject(String className, double x, double y, double width, double height, int tile, int value) {}

    /** The tile of a global id that is not 0. */
    Tileset.Tile tile(int globalId) {
        int id = globalId & ID_BITS;
        Map.Entry<Integer, Tileset> tileset = tilesets.floorEntry(id);
        Tileset.Tile tile = tileset == null ? null : tileset.getValue().tile(id - tileset.getKey());
        if (tile == null) {
            throw new IllegalArgumentException("it uses tile " + id + ", which none of its tilesets has");
        }
        return tile;
    }

    /** The map with only the layers and groups of these names, whether they are hidden or not. */
    public TiledMap withOnly(List<String> names) {
        List<String> wanted =
                names.stream().map(name -> name.toLowerCase(Locale.ROOT)).toList();
        Set<String> known = new TreeSet<>();
        layers.forEach(layer -> known.addAll(layer.placement().names()));
        for (String name : wanted) {
            if (!known.contains(name)) {
                throw new IllegalArgumentException("it has no layer named " + name + "; its layers are " + known);
            }
        }
        List<Layer> chosen = layers.stream()
                .filter(layer -> !Collections.disjoint(layer.placement().names(), wanted))
                .toList();
        return new TiledMap(columns, rows, tileWidth, tileHeight, chosen, tilesets);
    }

    public TiledMap withoutHiddenLayers() {
        List<Layer> visible =
                layers.stream().filter(layer -> layer.placement().visible()).toList();
        return new TiledMap(columns, rows, tileWidth, tileHeight, visible, tilesets);
    }
}
