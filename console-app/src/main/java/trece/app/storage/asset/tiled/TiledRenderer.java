package trece.app.storage.asset.tiled;

import trece.vga.ArgbImage;
import trece.vga.format.MapFile;
import trece.vga.format.PngFile;

/** Draws a map's tile layers and image layers into one picture. Objects are left to the program. */
public final class TiledRenderer implements ArgbImage {
    /** Far more than layers that cover the largest map several times over, and done in seconds. */
    private static final long MAX_PIXELS_DRAWN = 1L << 28;

    private final TiledMap map;
    private final int width;
    private final int height;
    private final int[] pixels;
    private long drawn;

    private TiledRenderer(TiledMap map) {
        this.map = map;
        long wide = (long) map.columns() * map.tileWidth();
        long high = (long) map.rows() * map.tileHeight();
        if (Math.max(wide, high) > MapFile.MAX_SIDE || wide * high > PngFile.MAX_PIXELS) {
            throw new IllegalArgumentException("it is " + wide + " by " + high + " pixels, and a map may have "
                    + MapFile.MAX_SIDE + " on a side and " + PngFile.MAX_PIXELS + " in all");
        }
        width = (int) wide;
        height = (int) high;
        pixels = new int[width * height];
    }

    public static ArgbImage render(TiledMap map) {
        TiledRenderer renderer = new TiledRenderer(map);
        for (TiledMap.Layer layer : map.layers()) {
            if (layer instanceof TiledMap.TileLayer tiles) {
                renderer.drawTiles(tiles);
            } else if (layer instanceof TiledMap.ImageLayer image) {
                renderer.drawImage(image);
            }
        }
        return renderer;
    }

    @Override
    public int width() {
        return width;
    }

    @Override
    public int height() {
        return height;
    }

    @Override
    public int argb(int x, int y) {
        return pixels[y * width + x];
    }

    /** A tile that is larger than the grid extends up and to the right from its cell's bottom left corner. */
    private void drawTiles(TiledMap.TileLayer layer) {
        for (int cell = 0; cell < layer.globalIds().size(); cell++) {
            int id = layer.globalIds().get(cell);
            if ((id & TiledMap.ID_BITS) != 0) {
                Tileset.Tile tile = map.tile(id);
                ArgbImage image = new Flipped(tile.image(), id);
                int left = cell % map.columns() * map.tileWidth() + tile.offsetX();
                int bottom = (cell / map.columns() + 1) * map.tileHeight() + tile.offsetY();
                draw(image, left, bottom - image.height(), layer.placement());
            }
        }
    }

    private void drawImage(TiledMap.ImageLayer layer) {
        ArgbImage image = layer.image();
        long offsetX = Math.round(layer.placement().offsetX());
        long offsetY = Math.round(layer.placement().offsetY());
        count((long) width * height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                long u = layer.repeatsX() ? Math.floorMod(x - offsetX, image.width()) : x - offsetX;
                long v = layer.repeatsY() ? Math.floorMod(y - offsetY, image.height()) : y - offsetY;
                if (u >= 0 && u < image.width() && v >= 0 && v < image.height()) {
                    blend(x, y, image.argb((int) u, (int) v), layer.placement().opacity());
                }
            }
        }
    }

    private void draw(ArgbImage image, int left, int top, TiledMap.Placement placement) {
        count((long) image.width() * image.height());
        for (int v = 0; v < image.height(); v++) {
            for (int u = 0; u < image.width(); u++) {
                long x = left + u + Math.round(placement.offsetX());
                long y = top + v + Math.round(placement.offsetY());
                if (x >= 0 && x < width && y >= 0 && y < height) {
                    blend((int) x, (int) y, image.argb(u, v), placement.opacity());
                }
            }
        }
    }

    private void count(long more) {
        drawn += more;
        if (drawn > MAX_PIXELS_DRAWN) {
            throw new IllegalArgumentException("its layers have more than " + MAX_PIXELS_DRAWN + " pixels together");
        }
    }

    /** Porter and Duff's "source over". */
    private void blend(int x, int y, int argb, double opacity) {
        int below = pixels[y * width + x];
        double over = (argb >>> 24) * opacity;
        double under = (below >>> 24) * (1 - over / 0xFF);
        if (over > 0) {
            int result = (int) Math.round(over + under) << 24;
            for (int shift = 0; shift < 24; shift += Byte.SIZE) {
                double sum = (argb >> shift & 0xFF) * over + (below >> shift & 0xFF) * under;
                result |= (int) Math.round(sum / (over + under)) << shift;
            }
            pixels[y * width + x] = result;
        }
    }

    /** A tile as the flags of a global id turn it. */
    private record Flipped(ArgbImage tile, int flags) implements ArgbImage {
        @Override
        public int width() {
            return has(TiledMap.FLIP_DIAGONAL) ? tile.height() : tile.width();
        }

        @Override
        public int height() {
            return has(TiledMap.FLIP_DIAGONAL) ? tile.width() : tile.height();
        }

        @Override
        public int argb(int x, int y) {
            int u = has(TiledMap.FLIP_X) ? width() - 1 - x : x;
            int v = has(TiledMap.FLIP_Y) ? height() - 1 - y : y;
            return has(TiledMap.FLIP_DIAGONAL) ? tile.argb(v, u) : tile.argb(u, v);
        }

        private boolean has(int flag) {
            return (flags & flag) != 0;
        }
    }
}
