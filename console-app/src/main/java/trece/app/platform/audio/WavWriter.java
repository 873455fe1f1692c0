package trece.app.platform.audio;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import trece.vm.devices.sound.mix.Mixer;

/** Writes the console's sound to a WAV file as it comes. The file is valid after every write. */
public final class WavWriter implements Closeable {
    private static final int CHANNELS = 2;
    private static final int FRAME_BYTES = CHANNELS * Short.BYTES;
    private static final int HEADER_BYTES = 44;

    /** Sizes in the header have 32 bits. */
    private static final long MAX_DATA_BYTES = 0xFFFF_FFFFL - HEADER_BYTES;

    private final SeekableByteChannel file;
    private final ByteBuffer buffer =
            ByteBuffer.allocate(Mixer.MAX_FRAMES * FRAME_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private long dataBytes;
    private @Nullable IOException failure;

    private WavWriter(SeekableByteChannel file) {
        this.file = file;
    }

    public static WavWriter create(Path path) throws IOException {
        WavWriter writer = new WavWriter(Files.newByteChannel(
                path, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE));
        writer.play(new short[0], 0);
        return writer;
    }

    /**
     * Appends the samples of {@code Host.play}. A failure ends the recording, not the run: {@link #close} throws it.
     */
    public void play(short[] samples, int frames) {
        if (failure != null) {
            return;
        }
        try {
            append(samples, frames);
            writeHeader();
        } catch (IOException e) {
            failure = e;
        }
    }

    private void append(short[] samples, int frames) throws IOException {
        int bytes = frames * FRAME_BYTES;
        if (dataBytes + bytes > MAX_DATA_BYTES) {
            throw new IOException("a WAV file holds no more than 6 hours and 45 minutes");
        }
        buffer.clear().asShortBuffer().put(samples, 0, frames * CHANNELS);
        write(HEADER_BYTES + dataBytes, buffer.limit(bytes));
        dataBytes += bytes;
    }

    private void writeHeader() throws IOException {
        buffer.clear().put(ascii("RIFF")).putInt((int) (HEADER_BYTES - 8 + dataBytes));
        buffer.put(ascii("WAVEfmt ")).putInt(16).putShort((short) 1).putShort((short) CHANNELS);
        buffer.putInt(Mixer.RATE).putInt(Mixer.RATE * FRAME_BYTES);
        buffer.putShort((short) FRAME_BYTES).putShort((short) Short.SIZE);
        buffer.put(ascii("data")).putInt((int) dataBytes);
        write(0, buffer.flip());
    }

    private void write(long position, ByteBuffer bytes) throws IOException {
        file.position(position);
        while (bytes.hasRemaining()) {
            file.write(bytes);
        }
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    @Override
    public void close() throws IOException {
        file.close();
        if (failure != null) {
            throw failure;
        }
    }
}
