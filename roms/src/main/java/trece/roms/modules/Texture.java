package trece.roms.modules;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The pixels of a MAP file, and the flips and the swap that apply to its texture coordinates. */
final class Texture {
    private static final int SIZE_AT = 8;
    private static final int POINTS_AT = 1392;

    boolean flipsU;
    boolean flipsV;
    boolean swaps;

    private byte[] pixels = new byte[0];
    private int columns;
    private int rows;

    boolean isLoaded() {
        return pixels.length > 0;
    }

    /** @throws IllegalArgumentException with what is wrong */
    void read(byte[] map) {
        if (map.length < POINTS_AT + 2 || map[0] != 'm' || map[1] != 'a' || map[2] != 'p') {
            throw new IllegalArgumentException("it is not a MAP");
        }
        ByteBuffer header = ByteBuffer.wrap(map).order(ByteOrder.LITTLE_ENDIAN);
        int width = header.getChar(SIZE_AT);
        int height = header.getChar(SIZE_AT + 2);
        int start = POINTS_AT + 2 + 4 * header.getChar(POINTS_AT);
        if (width == 0 || height == 0 || start + (long) width * height > map.length) {
            throw new IllegalArgumentException("it is truncated or damaged");
        }
        pixels = Arrays.copyOfRange(map, start, start + width * height);
        columns = width;
        rows = height;
    }

    /** The texture repeats. In an OBJ file v runs upwards, and in a MAP the rows run down. */
    byte colourAt(double u, double v) {
        int x = Math.floorMod((int) Math.floor((swaps ? 1 - v : u) * columns), columns);
        int y = Math.floorMod((int) Math.floor((swaps ? u : 1 - v) * rows), rows);
        return pixels[(flipsV ? rows - 1 - y : y) * columns + (flipsU ? columns - 1 - x : x)];
    }
}
