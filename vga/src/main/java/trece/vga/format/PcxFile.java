package trece.vga.format;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.vga.Bitmap;
import trece.vga.Palette;

/** A run-length coded PCX of 256 colours. */
public record PcxFile(Palette palette, Bitmap bitmap) {
    private static final int HEADER_BYTES = 128;
    private static final int MAKER = 10;
    private static final int VERSION = 5;
    private static final int RUN_LENGTH_CODING = 1;
    private static final int BOUNDS_OFFSET = 4;
    private static final int PLANES_OFFSET = 65;
    private static final int PALETTE_MARKER = 12;

    /** A byte of this value or more is a run length for the next byte. */
    private static final int RUN = 192;

    private static final int MAX_RUN = 63;

    /** DIV writes a single pixel as a literal only below this index, though the format allows it below {@link #RUN}. */
    private static final int LONE_PIXEL_LIMIT = 64;

    /** Reads a file, and reports to {@code warnings} if it is truncated. */
    public static PcxFile read(byte[] file, Consumer<String> warnings) throws FormatException {
        GraphicFormat.PCX.check(file, HEADER_BYTES);
        GraphicReader in = new GraphicReader(file, BOUNDS_OFFSET);
        int left = in.i16();
        int top = in.i16();
        int width = in.i16() - left + 1;
        int height = in.i16() - top + 1;
        GraphicReader.checkSize(width, height);
        if (width == 0 && height == 0) {
            throw new FormatException("it has no pixels");
        }
        in.seek(PLANES_OFFSET + 1);
        int storedWidth = Math.max(in.i16(), width);
        GraphicReader.checkSize(storedWidth, height);
        in.seek(HEADER_BYTES);
        Bitmap bitmap = new Bitmap(width, height);
        decode(in, bitmap, storedWidth);
        in.seek(in.position() + 1);
        Palette palette = Palette.fromEightBit(in.bytes(Palette.BYTES), 0);
        in.reportOverrun(warnings);
        return new PcxFile(palette, bitmap);
    }

    /** Writes the file as {@code save_pcx} does. */
    public byte[] write() {
        int width = bitmap.width();
        int height = bitmap.height();
        ByteWriter out =
                new ByteWriter().u8(MAKER).u8(VERSION).u8(RUN_LENGTH_CODING).u8(Byte.SIZE);
        out.i16(0).i16(0).i16(width - 1).i16(height - 1).i16(width).i16(height);
        out.padTo(PLANES_OFFSET).u8(1).i16(width).i16(0).i16(width).i16(height).padTo(HEADER_BYTES);
        for (int y = 0; y < height; y++) {
            encodeRow(out, y);
        }
        out.u8(PALETTE_MARKER);
        for (byte channel : palette.channels()) {
            out.u8(channel * 4);
        }
        return out.toByteArray();
    }

    /** Names a PCX that {@link #isPcx} refuses, or returns null if the file is not a PCX at all. */
    static @Nullable String nameOfVariant(ByteReader file) {
        int bits = file.u8(3) * file.u8(PLANES_OFFSET);
        if (file.u8(0) != MAKER || file.u8(1) > VERSION || file.u8(2) > RUN_LENGTH_CODING || bits < 1 || bits > 32) {
            return null;
        }
        return file.u8(2) == RUN_LENGTH_CODING ? "a " + bits + "-bit PCX" : "an uncompressed PCX";
    }

    static boolean isPcx(byte[] file) {
        return file.length > PLANES_OFFSET
                && file[2] == RUN_LENGTH_CODING
                && file[3] == Byte.SIZE
                && file[PLANES_OFFSET] == 1;
    }

    /**
     * Reads the palette as {@code load_pal} does: from the last 768 bytes of the file, wherever the pixel data ends.
     */
    static Palette lastPalette(byte[] file) throws FormatException {
        GraphicFormat.PCX.check(file, HEADER_BYTES + Palette.BYTES);
        return Palette.fromEightBit(file, file.length - Palette.BYTES);
    }

    /** Decodes the pixels. A run may continue into the next row. */
    private static void decode(GraphicReader in, Bitmap bitmap, int storedWidth) {
        int width = bitmap.width();
        int run = 0;
        int colour = 0;
        for (int y = 0; y < bitmap.height(); y++) {
            int x = 0;
            while (x < storedWidth && (run > 0 || in.remaining() > 0)) {
                if (run == 0) {
                    int code = in.u8();
                    run = code >= RUN ? code - RUN : 1;
                    colour = code >= RUN ? in.u8() : code;
                }
                int end = Math.min(x + run, storedWidth);
                int row = y * width;
                Arrays.fill(bitmap.pixels(), row + Math.min(x, width), row + Math.min(end, width), (byte) colour);
                run -= end - x;
                x = end;
            }
        }
    }

    private void encodeRow(ByteWriter out, int y) {
        int x = 0;
        while (x < bitmap.width()) {
            int colour = bitmap.get(x, y);
            int run = 1;
            while (run < MAX_RUN && x + run < bitmap.width() && bitmap.get(x + run, y) == colour) {
                run++;
            }
            if (run > 1 || colour >= LONE_PIXEL_LIMIT) {
                out.u8(RUN + run);
            }
            out.u8(colour);
            x += run;
        }
    }
}
