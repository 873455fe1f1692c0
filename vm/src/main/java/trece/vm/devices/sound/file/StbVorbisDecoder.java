package trece.vm.devices.sound.file;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisAlloc;

/**
 * Decodes through stb_vorbis; using this class loads its native library. The decoder takes all its memory from buffers
 * that the garbage collector owns, so there is nothing to close, and a file cannot make it take more.
 */
final class StbVorbisDecoder implements OggFile.Decoder {
    /** Ample for the code books and buffers of the reference encoder's files, at any quality. */
    private static final int WORKSPACE_BYTES = 1 << 20;

    private static final int CHUNK_POINTS = 4096;

    private final ByteBuffer file;
    private final ByteBuffer workspace;
    private final ShortBuffer chunk;
    private final int channels;
    private final long handle;
    private long next;
    private boolean lost;

    StbVorbisDecoder(ByteBuffer contents, int headerBytes, int channels) throws BadSoundException {
        this.channels = channels;
        file = BufferUtils.createByteBuffer(contents.remaining()).put(contents).flip();
        workspace = BufferUtils.createByteBuffer(WORKSPACE_BYTES + headerBytes);
        chunk = BufferUtils.createShortBuffer(CHUNK_POINTS * channels);
        int[] error = new int[1];
        STBVorbisAlloc memory = STBVorbisAlloc.create().alloc_buffer(workspace);
        try {
            handle = STBVorbis.stb_vorbis_open_memory(file, error, memory);
        } finally {
            Reference.reachabilityFence(memory);
        }
        if (handle == 0) {
            throw new BadSoundException("the Vorbis decoder refuses it (stb_vorbis error " + error[0] + ")");
        }
    }

    @Override
    public void decode(long from, short[] into, int offset, int points) {
        try {
            seek(from);
            read(into, offset, offset + points * channels);
            next = from + points;
        } finally {
            Reference.reachabilityFence(file);
            Reference.reachabilityFence(workspace);
        }
    }

    private void seek(long from) {
        if (from != next) {
            lost = !(from == 0
                    ? STBVorbis.stb_vorbis_seek_start(handle)
                    : STBVorbis.stb_vorbis_seek(handle, (int) from));
        }
    }

    /** Whatever cannot be decoded is silence. */
    private void read(short[] into, int offset, int end) {
        int at = offset;
        while (at < end && !lost) {
            chunk.limit(Math.min(chunk.capacity(), end - at));
            int values = channels * STBVorbis.stb_vorbis_get_samples_short_interleaved(handle, channels, chunk);
            chunk.get(0, into, at, values);
            at += values;
            lost = values == 0;
        }
        Arrays.fill(into, at, end, (short) 0);
    }
}
