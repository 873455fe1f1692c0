package trece.vga.format;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import trece.vga.Bitmap;
import trece.vga.Palette;

/** Decodes an FLI or FLC animation. Each record is a change to the picture and palette of the previous one. */
public final class Flic {
    /** Where the first record starts. */
    public static final int HEADER_BYTES = 128;

    private static final int FRAME_RECORD = 0xF1FA;
    private static final int RECORD_HEADER_BYTES = 16;
    private static final int CHUNK_HEADER_BYTES = 6;

    private static final int COLOURS_256 = 4;
    private static final int DELTA_PAIRS = 7;
    private static final int COLOURS_64 = 11;
    private static final int DELTA_BYTES = 12;
    private static final int BLACK = 13;
    private static final int BYTE_RUN = 15;
    private static final int RAW = 16;

    private final ByteBuffer in;
    private final int records;
    private final Bitmap picture;
    private final Palette palette = new Palette();

    /** Where in the picture the next pixel goes. */
    private long writeOffset;

    private Flic(ByteBuffer in, int records, Bitmap picture) {
        this.in = in;
        this.records = records;
        this.picture = picture;
    }

    /** Validates the header. Like DIV, it does not check the magic number. */
    public static Flic open(byte[] file) throws FormatException {
        if (file.length < HEADER_BYTES) {
            throw GraphicFormat.mismatch(file, "an FLI or FLC");
        }
        ByteBuffer in = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).position(6);
        int records = in.getChar();
        int width = in.getChar();
        int height = in.getChar();
        if (in.getChar() != Byte.SIZE) {
            throw GraphicFormat.mismatch(file, "an FLI or FLC of 256 colours");
        }
        if (records == 0) {
            throw new FormatException("it has no frames");
        }
        GraphicReader.checkSize(width, height);
        return new Flic(in, records, new Bitmap(width, height));
    }

    /** The record count in the header, which excludes the ring frame that loops back to the start. */
    public int records() {
        return records;
    }

    public Bitmap picture() {
        return picture;
    }

    public Palette palette() {
        return palette;
    }

    /** Called after each chunk is decoded. */
    public interface Listener {
        void chunkDecoded(Flic flic, boolean hadColours);
    }

    /**
     * Decodes the record at an offset and returns the offset of the next. A truncated record is decoded as far as it
     * goes.
     */
    public int decode(int offset, Listener listener) {
        in.clear().position(Math.min(offset, in.capacity()));
        try {
            int start = in.position();
            in.limit(after(start, in.getInt()));
            if (in.getChar() == FRAME_RECORD) {
                decodeChunks(after(start, RECORD_HEADER_BYTES), in.getChar(), listener);
            }
        } catch (BufferUnderflowException cutShort) {
            // Keep what was decoded before the end of the data.
        }
        return in.limit();
    }

    private void decodeChunks(int first, int count, Listener listener) {
        in.position(first);
        for (int chunk = 0; chunk < count; chunk++) {
            int next = after(in.position(), Math.max(in.getInt(), CHUNK_HEADER_BYTES));
            int type = in.getChar();
            switch (type) {
                case COLOURS_256 -> readColours(2);
                case COLOURS_64 -> readColours(0);
                case BLACK -> picture.fill(0);
                case RAW -> in.get(picture.pixels(), 0, Math.min(in.remaining(), picture.pixels().length));
                case BYTE_RUN -> readRuns();
                case DELTA_BYTES -> readDeltaBytes();
                case DELTA_PAIRS -> readDeltaPairs();
                default -> {}
            }
            listener.chunkDecoded(this, type == COLOURS_256 || type == COLOURS_64);
            in.position(next);
        }
    }

    private void readColours(int shift) {
        int index = 0;
        for (int packets = in.getChar(); packets > 0; packets--) {
            index += u8();
            int count = u8();
            for (int end = index + (count == 0 ? Palette.COLOURS : count); index < end; index++) {
                int red = u8() >> shift;
                int green = u8() >> shift;
                int blue = u8() >> shift;
                if (index < Palette.COLOURS) {
                    palette.set(index, red, green, blue);
                }
            }
        }
    }

    private void readRuns() {
        for (int row = 0; row < picture.height(); row++) {
            startRow(row);
            for (int packets = u8(); packets > 0; packets--) {
                int count = in.get();
                if (count >= 0) {
                    repeat(count, 1);
                } else {
                    copy(-count);
                }
            }
        }
    }

    private void readDeltaBytes() {
        int row = in.getChar();
        for (int end = row + in.getChar(); row < end; row++) {
            readPackets(row, u8(), 1);
        }
    }

    private void readDeltaPairs() {
        long row = 0;
        for (int rows = in.getChar(); rows > 0; rows--) {
            int word = in.getShort();
            for (; word < 0; word = in.getShort()) {
                if ((word & 0x4000) != 0) {
                    row -= word;
                } else {
                    writeOffset = (row + 1) * picture.width() - 1;
                    put((byte) word);
                }
            }
            readPackets(row++, word, 2);
        }
    }

    /** Decodes the delta packets of one row; {@code unit} is 1 or 2 pixels. */
    private void readPackets(long row, int packets, int unit) {
        startRow(row);
        for (int packet = 0; packet < packets; packet++) {
            writeOffset += u8();
            int count = in.get();
            if (count >= 0) {
                copy(count * unit);
            } else {
                repeat(-count, unit);
            }
        }
    }

    private void copy(int count) {
        for (int i = 0; i < count; i++) {
            put(in.get());
        }
    }

    private void repeat(int count, int unit) {
        byte first = in.get();
        byte second = unit == 2 ? in.get() : first;
        for (int i = 0; i < count * unit; i++) {
            put(i % 2 == 0 ? first : second);
        }
    }

    private void startRow(long row) {
        writeOffset = row * picture.width();
    }

    private void put(byte pixel) {
        if (writeOffset >= 0 && writeOffset < picture.pixels().length) {
            picture.pixels()[(int) writeOffset] = pixel;
        }
        writeOffset++;
    }

    private int u8() {
        return in.get() & 0xFF;
    }

    /** Returns {@code start + size}, or the buffer's limit if that is less. */
    private int after(int start, int size) {
        return (int) Math.min(start + Integer.toUnsignedLong(size), in.limit());
    }
}
