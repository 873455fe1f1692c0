package trece.app.capture;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import trece.vga.Palette;

/** Stores frames and their durations in a temporary file, deleted on close. */
final class FrameTempFile implements Closeable {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Path file = Files.createTempFile("trece-gif", ".frames");
    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    private final DataOutputStream out;
    private int count;

    interface FrameConsumer {
        void accept(FrameCopy frame, int hundredths) throws IOException;
    }

    FrameTempFile() throws IOException {
        out = new DataOutputStream(new DeflaterOutputStream(Files.newOutputStream(file), deflater, BUFFER_BYTES));
    }

    void add(FrameCopy frame, int hundredths) throws IOException {
        out.writeInt(hundredths);
        out.writeInt(frame.width());
        out.writeInt(frame.height());
        out.write(frame.pixels());
        out.write(frame.palette());
        count++;
    }

    /** Reads the frames back in order. None can be added afterwards. */
    void forEach(FrameConsumer consumer) throws IOException {
        out.close();
        try (DataInputStream in =
                new DataInputStream(new InflaterInputStream(new BufferedInputStream(Files.newInputStream(file))))) {
            for (int i = 0; i < count; i++) {
                int hundredths = in.readInt();
                int width = in.readInt();
                int height = in.readInt();
                consumer.accept(
                        new FrameCopy(width, height, in.readNBytes(width * height), in.readNBytes(Palette.BYTES)),
                        hundredths);
            }
        }
    }

    @Override
    public void close() throws IOException {
        try {
            out.close();
        } finally {
            deflater.end();
            Files.deleteIfExists(file);
        }
    }
}
