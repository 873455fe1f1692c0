package trece.vm.devices.sound.file;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vga.format.ByteReader;

/**
 * Finds the Vorbis streams among the pages of an Ogg file, up to the first page whose checksum is wrong.
 *
 * <p>A file is a chain of links that play one after another (RFC 3533). A link starts with the first pages of all its
 * streams, and may interleave others, such as a Skeleton or a video, with the sound. Its first Vorbis stream is used.
 */
final class OggPages {
    private static final int FLAGS = 5;
    private static final int GRANULE_POSITION = 6;
    private static final int SERIAL_NUMBER = 14;
    private static final int CHECKSUM = 22;
    private static final int SEGMENT_COUNT = 26;
    private static final int SEGMENT_SIZES = 27;
    private static final int FIRST_PAGE = 2;
    private static final int LAST_PAGE = 4;
    private static final int MAX_LINKS = 256;
    private static final int[] CHECKSUM_TABLE = checksumTable();

    private OggPages() {}

    /** One page of a file. */
    record Page(ByteReader file, int offset) {
        int segments() {
            return file.u8(offset + SEGMENT_COUNT);
        }

        int segmentSize(int segment) {
            return file.u8(offset + SEGMENT_SIZES + segment);
        }

        /** The offset in the file of its first segment. */
        int body() {
            return offset + SEGMENT_SIZES + segments();
        }

        int end() {
            int end = body();
            for (int segment = 0; segment < segments(); segment++) {
                end += segmentSize(segment);
            }
            return end;
        }

        /** The number of sample frames that are complete at its end, or -1. */
        long granulePosition() {
            return file.u32(offset + GRANULE_POSITION) | file.u32(offset + GRANULE_POSITION + 4) << Integer.SIZE;
        }

        long serialNumber() {
            return file.u32(offset + SERIAL_NUMBER);
        }

        boolean isFirst() {
            return (file.u8(offset + FLAGS) & FIRST_PAGE) != 0;
        }

        boolean isLast() {
            return (file.u8(offset + FLAGS) & LAST_PAGE) != 0;
        }

        boolean isIntact() {
            int end = end();
            if (!file.has(offset, "OggS") || end > file.length()) {
                return false;
            }
            int checksum = 0;
            for (int at = offset; at < end; at++) {
                int next = at - offset >= CHECKSUM && at - offset < SEGMENT_COUNT ? 0 : file.u8(at);
                checksum = checksum << 8 ^ CHECKSUM_TABLE[checksum >>> 24 ^ next];
            }
            return checksum == (int) file.u32(offset + CHECKSUM);
        }
    }

    /**
     * The Vorbis stream of each link.
     *
     * @param damaged whether a stream lacks its last page, or a page could not be read
     * @param otherCodec whether a link has no Vorbis stream
     */
    record Contents(List<VorbisStream> streams, boolean damaged, boolean otherCodec) {}

    static Contents read(ByteReader file) throws BadSoundException {
        List<VorbisStream> streams = new ArrayList<>();
        @Nullable VorbisStream current = null;
        int links = 0;
        boolean afterFirstPages = true;
        Page page = new Page(file, 0);
        for (; page.isIntact(); page = new Page(file, page.end())) {
            if (page.isFirst() && afterFirstPages) {
                current = null;
                if (++links > MAX_LINKS) {
                    throw new BadSoundException("it chains more than " + MAX_LINKS + " streams");
                }
            }
            afterFirstPages = !page.isFirst();
            if (current == null && page.isFirst() && file.has(page.body(), "\1vorbis")) {
                current = new VorbisStream(page.serialNumber());
                streams.add(current);
            }
            if (current != null) {
                current.add(page);
            }
        }
        boolean damaged = file.has(page.offset(), "OggS") || !streams.stream().allMatch(VorbisStream::isComplete);
        return new Contents(streams, damaged, links > streams.size());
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
