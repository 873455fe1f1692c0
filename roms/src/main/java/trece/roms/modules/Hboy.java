package trece.roms.modules;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import trece.div.AutoLoad;
import trece.div.DivExport;
import trece.div.DivImport;

/**
 * Plays any game on a handheld of 1989: a small screen of four greens, no translucency and coarse sound. The game
 * paints its buffer as usual; this module replaces the displayed picture and its palette.
 */
@AutoLoad
public final class Hboy {
    private static final int GREENS = 4;

    /** The only colours shown, as 0xRRGGBB with channels of 0 to 63: the greens from dark to light, then the case's. */
    private static final transient int[] COLOURS = {
        0x040E05, 0x0D1A0C, 0x1F2906, 0x2C3410, 0x31302D, 0x242321, 0x15151A, 0x07070A, 0x270A17, 0x3F100C, 0x3B3A38
    };

    private static final int CASE = 4, SHADOW = 5, BEZEL = 6, RUBBER = 7, BUTTON = 8, LAMP = 9, SHINE = 10;
    private static final int UP = 72, LEFT = 75, RIGHT = 77, DOWN = 80, CONTROL = 29, SPACE = 57;

    /** The screen, on a case that is 320 by 200 whatever the video mode. */
    private static final int SCREEN_X = 40, SCREEN_Y = 20, SCREEN_WIDTH = 240, SCREEN_HEIGHT = 150;

    /** The mask for a sample's top byte, which leaves sixteen levels. */
    private static final int SAMPLE_MASK = 0xF0;

    @DivImport
    static byte[] buffer, video, ghost, key;

    @DivImport("active_palette")
    static byte[] activePalette;

    @DivImport
    static int wide, height;

    /** How bright the game's own colours are now, fades included, from 0 to 255. */
    private static final int[] brightness = new int[256];

    private Hboy() {}

    @DivExport("process_active_palette")
    static void replaceColours() {
        for (int colour = 0; colour < 256; colour++) {
            // The square root lifts dark colours, of which most games are made, out of the darkest green.
            brightness[colour] =
                    (int) (255 * Math.pow((double) Canvas.brightness(activePalette, colour) / Canvas.WHITE, 0.75));
            for (int channel = 0; channel < 3; channel++) {
                activePalette[colour * 3 + channel] =
                        colour < COLOURS.length ? (byte) (COLOURS[colour] >> (16 - 8 * channel)) : 0;
            }
        }
    }

    /** The console rebuilds the blend table with each palette, so it is made opaque again before each frame. */
    @DivExport("pre_process_buffer")
    static void removeTranslucency() {
        for (int colour = 1; colour < 256; colour++) {
            Arrays.fill(ghost, colour << 8, (colour + 1) << 8, (byte) colour);
        }
    }

    /** A file without a known signature is raw samples of 8 bits. */
    @DivExport("process_sound")
    static void coarsen(byte[] file) {
        if (!hasTag(file, 0, "RIFF")) {
            coarsen(file, 0, hasTag(file, 0, "OggS") ? 0 : file.length, 1);
            return;
        }
        ByteBuffer wav = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
        int sampleBytes = 1;
        for (int chunk = 12, size; chunk + 8 <= file.length; chunk += 8 + size + size % 2) {
            size = (int) Math.min(Integer.toUnsignedLong(wav.getInt(chunk + 4)), file.length - chunk - 8);
            if (hasTag(file, chunk, "fmt ") && size >= 16) {
                sampleBytes = Math.max(1, wav.getChar(chunk + 22) / 8);
            } else if (hasTag(file, chunk, "data")) {
                coarsen(file, chunk + 8, size, sampleBytes);
            }
        }
    }

    private static void coarsen(byte[] file, int start, int count, int sampleBytes) {
        for (int i = 0; i < count; i++) {
            file[start + i] = (byte) (i % sampleBytes == sampleBytes - 1 ? file[start + i] & SAMPLE_MASK : 0);
        }
    }

    @DivExport("buffer_to_video")
    static void show() {
        drawCase();
        int left = SCREEN_X * wide / 320;
        int top = SCREEN_Y * height / 200;
        int columns = SCREEN_WIDTH * wide / 320;
        int rows = SCREEN_HEIGHT * height / 200;
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                // A chequerboard dither of half a step gives seven tones from four colours.
                int tone = sample(x * 4 * wide / columns, y * 4 * height / rows) * (2 * GREENS - 1) / 256;
                video[(top + y) * wide + left + x] = (byte) ((tone + (x + y) % 2) / 2);
            }
        }
    }

    /**
     * The brightness at a place in the buffer, given in quarters of a pixel; thin bright lines must survive shrinking.
     */
    private static int sample(int x, int y) {
        int at = y / 4 * wide + x / 4;
        int right = x % 4 >= 2 && x / 4 + 1 < wide ? 1 : 0;
        int below = y % 4 >= 2 && y / 4 + 1 < height ? wide : 0;
        return Math.max(
                Math.max(lightAt(at), lightAt(at + right)), Math.max(lightAt(at + below), lightAt(at + below + right)));
    }

    private static int lightAt(int pixel) {
        return brightness[buffer[pixel] & 0xFF];
    }

    private static void drawCase() {
        Arrays.fill(video, (byte) RUBBER);
        box(0, 0, 320, 200, 14, SHADOW);
        box(0, 0, 319, 197, 14, SHINE);
        box(1, 2, 318, 195, 14, CASE);
        box(SCREEN_X - 5, SCREEN_Y - 11, SCREEN_WIDTH + 10, SCREEN_HEIGHT + 19, 6, BEZEL);
        box(SCREEN_X + 12, SCREEN_Y - 7, SCREEN_WIDTH - 14, 1, 0, BUTTON);
        box(SCREEN_X + 12, SCREEN_Y - 5, SCREEN_WIDTH - 14, 1, 0, SHADOW);
        box(SCREEN_X + 2, SCREEN_Y - 8, 5, 5, 2, LAMP);
        box(14, 78, 9, 27, 1, RUBBER);
        box(5, 87, 27, 9, 1, RUBBER);
        box(16, 80, 5, 5, 1, key[UP] != 0 ? LAMP : BEZEL);
        box(16, 98, 5, 5, 1, key[DOWN] != 0 ? LAMP : BEZEL);
        box(7, 89, 5, 5, 1, key[LEFT] != 0 ? LAMP : BEZEL);
        box(25, 89, 5, 5, 1, key[RIGHT] != 0 ? LAMP : BEZEL);
        box(302, 74, 14, 14, 7, key[SPACE] != 0 ? LAMP : BUTTON);
        box(289, 91, 14, 14, 7, key[CONTROL] != 0 ? LAMP : BUTTON);
        box(136, 184, 20, 5, 2, BEZEL);
        box(164, 184, 20, 5, 2, BEZEL);
        for (int slit = 0; slit < 5; slit++) {
            box(291, 146 + slit * 6, 22, 2, 1, SHADOW);
        }
    }

    /** A rectangle with round corners, in the case's units. */
    private static void box(int x, int y, int columns, int rows, int radius, int colour) {
        for (int row = y * height / 200; row < (y + rows) * height / 200; row++) {
            double inside = (row + 0.5) * 200 / height - y;
            double rise = Math.max(0, Math.max(radius - inside, inside - (rows - radius)));
            double inset = radius - Math.sqrt(Math.max(0, radius * radius - rise * rise));
            int from = (int) Math.round((x + inset) * wide / 320);
            int to = (int) Math.round((x + columns - inset) * wide / 320);
            Arrays.fill(video, row * wide + from, row * wide + Math.max(from, to), (byte) colour);
        }
    }

    private static boolean hasTag(byte[] file, int at, String tag) {
        return at + 4 <= file.length && new String(file, at, 4, StandardCharsets.ISO_8859_1).equals(tag);
    }
}
