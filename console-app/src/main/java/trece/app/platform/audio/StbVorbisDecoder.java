package trece.app.platform.audio;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import org.lwjgl.BufferUtils;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisAlloc;
import trece.vm.devices.sound.file.BadSoundException;
import trece.vm.devices.sound.file.VorbisDecoder;

/**
 * Decodes through stb_vorbis, whose native library is loaded by the first {@link #open}. The decoder takes all its memory from buffers
 * that the garbage collector owns, so there is nothing to close, and a file cannot make it take more.
 */
public final class StbVorbisDecoder implements VorbisDecoder {
    /** Ample for the code books and buffers of the reference encoder's files, at any quality. */
    private static final int WORKSPACE_BYTES = 1 << 20;

    private static final int CHUNK_FRAMES = 4096;

    private final ByteBuffer file;
    private final ByteBuffer workspace;
    private final ShortBuffer chunk;
    private final int channels;
    private final long handle;
    private long next;
    private boolean failed;

    private StbVorbisDecoder(ByteBuffer contents, int headerBytes, int channels) throws BadSoundException {
        this.channels = channels;
        file = BufferUtils.createByteBuffer(contents.remaining()).put(contents).flip();
        workspace = BufferUtils.createByteBuffer(WORKSPACE_BYTES + headerBytes);
        chunk = BufferUtils.createShortBuffer(CHUNK_FRAMES * channels);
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

    /** A {@link VorbisDecoder.Factory}. */
    public static VorbisDecoder open(ByteBuffer stream, int headerBytes, int channels) throws BadSoundException {
        try {
            return new StbVorbisDecoder(stream, headerBytes, channels);
        } catch (LinkageError e) {
            throw new BadSoundException("the Vorbis decoder does not load on this system (" + e.getMessage() + ")", e);
        }
    }

    @Override
    public void decode(long from, short[] into, int offset, int frames) {
        try {
            seek(from);
            read(into, offset, offset + frames * channels);
            next = from + frames;
        } finally {
            Reference.reachabilityFence(file);
            Reference.reachabilityFence(workspace);
        }
    }

    private void seek(long from) {
        if (from != next) {
            failed = !(from == 0
                    ? STBVorbis.stb_vorbis_seek_start(handle)
                    : STBVorbis.stb_vorbis_seek(handle, (int) from));
        }
    }

    /** Whatever cannot be decoded is silence. */
    private void read(short[] into, int offset, int end) {
        int at = offset;
        while (at < end && !failed) {
            chunk.limit(Math.min(chunk.capacity(), end - at));
            int values = channels * STBVorbis.stb_vorbis_get_samples_short_interleaved(handle, channels, chunk);
            chunk.get(0, into, at, values);
            at += values;
            failed = values == 0;
        }
        Arrays.fill(into, at, end, (short) 0);
    }
}
