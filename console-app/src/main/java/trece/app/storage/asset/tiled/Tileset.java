package trece.app.storage.asset.tiled;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trece.vga.ArgbImage;
import trece.vga.format.MapFile;

/** A Tiled tileset: one sheet cut into a grid, or a collection with a picture for each tile. */
final class Tileset {
    private static final int MAX_SIDE = MapFile.MAX_SIDE;

    private final int tileWidth;
    private final int tileHeight;
    private final int margin;
    private final int spacing;
    private final int offsetX;
    private final int offsetY;
    private final String alignment;
    private final @Nullable ImageRegion sheet;
    private final Map<Integer, ImageRegion> pictures = new HashMap<>();
    private final Map<Integer, String> classNames = new HashMap<>();

    /**
     * One tile.
     *
     * @param offsetX how far it is drawn from its cell, as is {@code offsetY}
     * @param alignment the point of a tile object that its position gives, such as {@code bottomleft}
     */
    record Tile(ArgbImage image, String className, int offsetX, int offsetY, String alignment) {}

    /** Reads a {@code tileset} element of {@code file}. */
    Tileset(XmlElement element, Path file, TiledFiles files) {
        tileWidth = element.integer("tilewidth", 1, 1, MAX_SIDE);
        tileHeight = element.integer("tileheight", 1, 1, MAX_SIDE);
        margin = element.integer("margin", 0, 0, MAX_SIDE);
        spacing = element.integer("spacing", 0, 0, MAX_SIDE);
        Optional<XmlElement> offset = element.child("tileoffset");
        offsetX = offset.map(each -> each.integer("x", 0, -MAX_SIDE, MAX_SIDE)).orElse(0);
        offsetY = offset.map(each -> each.integer("y", 0, -MAX_SIDE, MAX_SIDE)).orElse(0);
        String given = element.get("objectalignment");
        alignment = given.isEmpty() || given.equals("unspecified") ? "bottomleft" : given;
        sheet = element.child("image")
                .map(image -> ImageRegion.of(image, file, files))
                .orElse(null);
        for (XmlElement tile : element.children("tile")) {
            int id = tile.integer("id", 0, 0, TiledMap.ID_BITS);
            classNames.put(id, tile.className());
            tile.child("image").ifPresent(image -> pictures.put(id, cropped(tile, ImageRegion.of(image, file, files))));
        }
    }

    private static ImageRegion cropped(XmlElement tile, ImageRegion picture) {
        return picture.part(
                tile.integer("x", 0, 0, MAX_SIDE),
                tile.integer("y", 0, 0, MAX_SIDE),
                tile.integer("width", MAX_SIDE, 0, MAX_SIDE),
                tile.integer("height", MAX_SIDE, 0, MAX_SIDE));
    }

    /** The tile with a local id, or null if there is none. */
    @Nullable
    Tile tile(int id) {
        ImageRegion image = sheet == null ? pictures.get(id) : cell(sheet, id);
        return image == null ? null : new Tile(image, classNames.getOrDefault(id, ""), offsetX, offsetY, alignment);
    }

    private @Nullable ImageRegion cell(ImageRegion grid, int id) {
        int columns = (grid.width() - margin + spacing) / (tileWidth + spacing);
        int rows = (grid.height() - margin + spacing) / (tileHeight + spacing);
        if (columns < 1 || id / columns >= rows) {
            return null;
        }
        int x = margin + id % columns * (tileWidth + spacing);
        return grid.part(x, margin + id / columns * (tileHeight + spacing), tileWidth, tileHeight);
    }
}
