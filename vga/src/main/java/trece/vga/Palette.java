package trece.vga;

import java.util.Arrays;

/** 256 colours as a VGA card holds them: red, green and blue, each 0..63. */
public final class Palette {
    public static final int COLOURS = 256;
    public static final int BYTES = 3 * COLOURS;
    public static final int MAX_CHANNEL = 63;

    /** The size of the colour ramps that DIV's paint program stores after the colours in every file. */
    public static final int EDITOR_BYTES = 576;

    private static final int RAMPS = 16;

    private final byte[] channels = new byte[BYTES];
    private final byte[] editorData;

    /** All black. */
    public Palette() {
        this(new byte[BYTES]);
    }

    /**
     * Copies the low six bits of 768 bytes, and uses the default editor data, which is what {@code save_map} writes.
     */
    public Palette(byte[] channels) {
        this(channels, defaultRamps());
    }

    public Palette(byte[] channels, byte[] editorData) {
        if (channels.length != BYTES || editorData.length != EDITOR_BYTES) {
            throw new IllegalArgumentException("a palette has 768 channels and 576 bytes of editor data");
        }
        for (int i = 0; i < BYTES; i++) {
            this.channels[i] = (byte) (channels[i] & MAX_CHANNEL);
        }
        this.editorData = editorData.clone();
    }

    /** Keeps the top six bits of 768 eight-bit channels, which start at {@code from}. */
    public static Palette fromEightBit(byte[] wide, int from) {
        byte[] channels = new byte[BYTES];
        for (int i = 0; i < BYTES; i++) {
            channels[i] = (byte) (wide[from + i] >> 2);
        }
        return new Palette(channels);
    }

    /** Widens a channel to eight bits, so that 63 is full brightness. */
    public static int widen(int channel) {
        int low = channel & MAX_CHANNEL;
        return low << 2 | low >> 4;
    }

    /** One entry of 768 six-bit channels as an opaque 0xAARRGGBB. */
    public static int argb(byte[] channels, int index) {
        int at = 3 * index;
        return 0xFF000000 | widen(channels[at]) << 16 | widen(channels[at + 1]) << 8 | widen(channels[at + 2]);
    }

    /** Fills 256 ints with the {@link #argb} of each entry. */
    public static void toArgb(byte[] channels, int[] into) {
        for (int i = 0; i < COLOURS; i++) {
            into[i] = argb(channels, i);
        }
    }

    /** The backing array of 768 channels, not a copy. */
    public byte[] channels() {
        return channels;
    }

    /** The paint program's data. Programs cannot read it; it is kept so that a file can be written back unchanged. */
    public byte[] editorData() {
        return editorData.clone();
    }

    public int red(int index) {
        return channels[3 * index] & MAX_CHANNEL;
    }

    public int green(int index) {
        return channels[3 * index + 1] & MAX_CHANNEL;
    }

    public int blue(int index) {
        return channels[3 * index + 2] & MAX_CHANNEL;
    }

    public void set(int index, int red, int green, int blue) {
        channels[3 * index] = (byte) (red & MAX_CHANNEL);
        channels[3 * index + 1] = (byte) (green & MAX_CHANNEL);
        channels[3 * index + 2] = (byte) (blue & MAX_CHANNEL);
    }

    /** Copies the colours of another palette. */
    public void copyFrom(Palette other) {
        System.arraycopy(other.channels, 0, channels, 0, BYTES);
    }

    /** The square of the distance from an entry to a colour. */
    public int distance(int index, int red, int green, int blue) {
        int dr = red(index) - red;
        int dg = green(index) - green;
        int db = blue(index) - blue;
        return dr * dr + dg * dg + db * db;
    }

    /** As {@link #distance(int, int, int, int)}, to a colour given as 0xRRGGBB with any alpha. */
    public int distance(int index, int rgb) {
        return distance(index, rgb >> 18 & MAX_CHANNEL, rgb >> 10 & MAX_CHANNEL, rgb >> 2 & MAX_CHANNEL);
    }

    /** The {@link #nearest} index to a colour given as 0xRRGGBB, with any alpha. */
    public int nearest(int rgb) {
        return nearest(rgb >> 18 & MAX_CHANNEL, rgb >> 10 & MAX_CHANNEL, rgb >> 2 & MAX_CHANNEL, 0);
    }

    /** The lowest index at the least distance from a colour, leaving out {@code excluded} and the transparent 0. */
    public int nearest(int red, int green, int blue, int excluded) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int index = 1; index < COLOURS; index++) {
            int distance = distance(index, red, green, blue);
            if (distance < least && index != excluded) {
                least = distance;
                best = index;
            }
        }
        return best;
    }

    /**
     * Returns a table for {@link Bitmap#remap} that maps each nonzero index of another palette to the {@link #nearest}
     * in this one.
     */
    public byte[] translationFrom(Palette other, int excluded) {
        byte[] table = new byte[COLOURS];
        for (int index = 1; index < COLOURS; index++) {
            table[index] = (byte) nearest(other.red(index), other.green(index), other.blue(index), excluded);
        }
        return table;
    }

    /** The checksum by which DIV compares palettes. Only the last 31 channels affect it. */
    public int fingerprint() {
        int value = 0;
        for (byte channel : channels) {
            value = (value + channel) * 2;
        }
        return value;
    }

    private static byte[] defaultRamps() {
        byte[] ramps = new byte[EDITOR_BYTES];
        int bytesEach = EDITOR_BYTES / RAMPS;
        for (int ramp = 0; ramp < RAMPS; ramp++) {
            int at = ramp * bytesEach;
            ramps[at] = COLOURS / RAMPS;
            Arrays.fill(ramps, at + Integer.BYTES, at + bytesEach, (byte) (ramp * COLOURS / RAMPS));
        }
        return ramps;
    }
}
