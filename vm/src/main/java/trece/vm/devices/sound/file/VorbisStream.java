package trece.vm.devices.sound.file;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import trece.vga.format.ByteReader;
import trece.vm.devices.sound.file.OggPages.Page;

/** One Vorbis stream of an Ogg file: its pages, and what their headers say. */
final class VorbisStream {
    private static final int MAX_CHANNELS = 8;
    private static final int MAX_RATE = 192_000;
    private static final int IDENTIFICATION_BYTES = 30;
    private static final int CHANNELS = 11;
    private static final int RATE = 12;
    private static final int HEADER_PACKETS = 3;

    /** Any shorter segment ends a packet. */
    private static final int FULL_SEGMENT = 255;

    /** Large enough for cover art in the comments. */
    private static final int MAX_HEADER_BYTES = 4 << 20;

    private final long serialNumber;
    private final List<Page> pages = new ArrayList<>();
    private long length;
    private boolean complete;
    private int headerBytes;

    VorbisStream(long serialNumber) {
        this.serialNumber = serialNumber;
    }

    /** Takes the next page of the file, if it belongs to this stream. */
    void add(Page page) {
        if (page.serialNumber() == serialNumber && !complete) {
            pages.add(page);
            length = Math.max(length, page.granulePosition());
            complete = page.isLast();
        }
    }

    boolean isComplete() {
        return complete;
    }

    /** The length in sample frames. */
    long length() {
        return length;
    }

    int channels() {
        return pages.get(0).file().u8(pages.get(0).body() + CHANNELS);
    }

    int rate() {
        return (int) pages.get(0).file().u32(pages.get(0).body() + RATE);
    }

    /** Must be called, after the last page is added, before the stream is opened. */
    void validate() throws BadSoundException {
        ByteReader headers = readHeaders();
        if (channels() < 1 || channels() > MAX_CHANNELS || rate() < 1 || rate() > MAX_RATE) {
            throw new BadSoundException("it is not 1 to " + MAX_CHANNELS + " channels at up to " + MAX_RATE + " Hz");
        }
        checkComments(headers);
        headerBytes = headers.length();
    }

    /** Opens a decoder on a copy of the stream's pages, without those of other streams. */
    VorbisDecoder open(byte[] file, VorbisDecoder.Factory vorbis, int outputChannels) throws BadSoundException {
        ByteBuffer stream = ByteBuffer.allocate(
                pages.stream().mapToInt(page -> page.end() - page.offset()).sum());
        pages.forEach(page -> stream.put(file, page.offset(), page.end() - page.offset()));
        return vorbis.open(stream.flip(), headerBytes, outputChannels);
    }

    /** The first three packets, one after another. */
    private ByteReader readHeaders() throws BadSoundException {
        ByteArrayOutputStream headers = new ByteArrayOutputStream();
        int packets = 0;
        for (Page page : pages) {
            ByteReader body = page.file().range(page.body(), page.end());
            for (int segment = 0; segment < page.segments(); segment++) {
                headers.writeBytes(body.bytes(page.segmentSize(segment)));
                if (page.segmentSize(segment) < FULL_SEGMENT && ++packets == HEADER_PACKETS) {
                    return new ByteReader(headers.toByteArray());
                }
            }
            if (headers.size() > MAX_HEADER_BYTES) {
                throw new BadSoundException("its comments and headers take over " + (MAX_HEADER_BYTES >> 20) + " MB");
            }
        }
        throw new BadSoundException("its Ogg headers are cut short or damaged");
    }

    /** Validates the lengths of the comments, because stb_vorbis allocates by them without checking. */
    private static void checkComments(ByteReader headers) throws BadSoundException {
        long at = (long) IDENTIFICATION_BYTES + "\3vorbis".length();
        at += Integer.BYTES + headers.u32(at);
        long count = headers.u32(at);
        at += Integer.BYTES;
        for (; count > 0 && at < headers.length(); count--) {
            at += Integer.BYTES + headers.u32(at);
        }
        if (!headers.has(IDENTIFICATION_BYTES, "\3vorbis") || !headers.has(at + 1, "\5vorbis")) {
            throw new BadSoundException("its Vorbis headers are damaged");
        }
    }
}
