package trece.vm.devices.sound.file;

import java.io.ByteArrayOutputStream;
import trece.vga.format.ByteReader;

/** The pages of an Ogg file's first stream, up to the first whose checksum is wrong. */
final class OggPages {
    private static final int FLAGS = 5;
    private static final int POSITION = 6;
    private static final int CHECKSUM = 22;
    private static final int SEGMENT_COUNT = 26;
    private static final int SEGMENT_SIZES = 27;

    private static final int LAST_PAGE = 4;

    /** Any shorter segment ends a packet. */
    private static final int FULL_SEGMENT = 255;

    private static final int HEADER_PACKETS = 3;

    /** Large enough for cover art in the comments. */
    private static final int MAX_HEADER_BYTES = 4 << 20;

    private static final int[] CHECKSUM_TABLE = checksumTable();

    private final ByteReader file;
    private final ByteReader headers;
    private int packets;
    private int end;
    private long length;
    private boolean complete;

    OggPages(ByteReader file) throws BadSoundException {
        this.file = file;
        ByteArrayOutputStream headerBytes = new ByteArrayOutputStream();
        while (!complete && isIntact(end)) {
            collectHeaders(end, headerBytes);
            if (headerBytes.size() > MAX_HEADER_BYTES) {
                throw new BadSoundException("its comments and headers take over " + (MAX_HEADER_BYTES >> 20) + " MB");
            }
            length = Math.max(length, file.u32(end + POSITION) | file.u32(end + POSITION + 4) << Integer.SIZE);
            complete = (file.u8(end + FLAGS) & LAST_PAGE) != 0;
            end += sizeOf(end);
        }
        if (packets < HEADER_PACKETS) {
            throw new BadSoundException("its Ogg headers are cut short or damaged");
        }
        headers = new ByteReader(headerBytes.toByteArray());
    }

    /** The first three packets, one after another. */
    ByteReader headers() {
        return headers;
    }

    /** The offset after the last good page. */
    int end() {
        return end;
    }

    /** The number of sample frames in the good pages. */
    long length() {
        return length;
    }

    boolean isComplete() {
        return complete;
    }

    private void collectHeaders(int page, ByteArrayOutputStream into) {
        int segments = file.u8(page + SEGMENT_COUNT);
        int at = page + SEGMENT_SIZES + segments;
        for (int i = 0; i < segments && packets < HEADER_PACKETS; i++) {
            int size = file.u8(page + SEGMENT_SIZES + i);
            for (int stop = at + size; at < stop; at++) {
                into.write(file.u8(at));
            }
            packets += size < FULL_SEGMENT ? 1 : 0;
        }
    }

    private int sizeOf(int page) {
        int segments = file.u8(page + SEGMENT_COUNT);
        int size = SEGMENT_SIZES + segments;
        for (int i = 0; i < segments; i++) {
            size += file.u8(page + SEGMENT_SIZES + i);
        }
        return size;
    }

    private boolean isIntact(int page) {
        int size = sizeOf(page);
        if (!file.has(page, "OggS") || file.available(page, size) < size) {
            return false;
        }
        int checksum = 0;
        for (int i = 0; i < size; i++) {
            int next = i >= CHECKSUM && i < SEGMENT_COUNT ? 0 : file.u8(page + i);
            checksum = checksum << 8 ^ CHECKSUM_TABLE[checksum >>> 24 ^ next];
        }
        return checksum == (int) file.u32(page + CHECKSUM);
    }

    /** Ogg's CRC has the usual polynomial, but the opposite bit order to that of {@code java.util.zip}. */
    private static int[] checksumTable() {
        int[] table = new int[256];
        for (int i = 0; i < table.length; i++) {
            table[i] = i << 24;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                table[i] = table[i] << 1 ^ (table[i] < 0 ? 0x04C11DB7 : 0);
            }
        }
        return table;
    }
}
