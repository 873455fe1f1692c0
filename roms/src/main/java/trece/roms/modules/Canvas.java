package trece.roms.modules;

import trece.div.DivImport;

/**
 * Clipped rectangles on the frame, and colours that suit whatever palette a game has. A helper can have imports too.
 */
final class Canvas {
    /** What {@link #brightness} gives for white. */
    static final int WHITE = 630;

    @DivImport
    static byte[] buffer, ghost;
    @DivImport
    static int wide, height;

    private Canvas() {}

    /** The nearest colour in the palette; channels are 0 to 63. */
    @DivImport("find_color")
    static native int colour(int red, int green, int blue);

    /** Perceived brightness: green counts most, and blue least. */
    static int brightness(byte[] palette, int colour) {
        return 3 * palette[colour * 3] + 6 * palette[colour * 3 + 1] + palette[colour * 3 + 2];
    }

    static void fill(int left, int top, int columns, int rows, int colour) {
        for (int y = Math.max(top, 0); y < Math.min(top + rows, height); y++) {
            for (int x = Math.max(left, 0); x < Math.min(left + columns, wide); x++) {
                buffer[y * wide + x] = (byte) colour;
            }
        }
    }

    /** Mixes a colour half and half with what is there. */
    static void tint(int left, int top, int columns, int rows, int colour) {
        for (int y = Math.max(top, 0); y < Math.min(top + rows, height); y++) {
            for (int x = Math.max(left, 0); x < Math.min(left + columns, wide); x++) {
                buffer[y * wide + x] = ghost[(colour << 8) | (buffer[y * wide + x] & 0xFF)];
            }
        }
    }

    /** Darkens a rectangle, so that light text on it is readable over any picture. */
    static void panel(int left, int top, int columns, int rows) {
        int black = colour(0, 0, 0);
        tint(left, top, columns, rows, black);
        tint(left, top, columns, rows, black);
    }
}
