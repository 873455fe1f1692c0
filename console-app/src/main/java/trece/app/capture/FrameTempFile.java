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

/** Keeps stills, each with how long it lasts, in a temporary file that closing deletes. */
final class FrameTempFile implements Closeable {
    private static final int BUFFER_BYTES = 1 << 16;

    private final Path file = Files.createTempFile("trece-gif", ".frames");
    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    private final DataOutputStream out;
    private int count;

    interface Viewer {
        void show(FrameCopy still, int hundredths) throws IOException;
    }

    FrameTempFile() throws IOException {
        out = new DataOutputStream(new DeflaterOutputStream(Files.newOutputStream(file), deflater, BUFFER_BYTES));
    }

    void add(FrameCopy still, int hundredths) throws IOException {
        out.writeInt(hundredths);
        out.writeInt(still.width());
        out.writeInt(still.height());
        out.write(still.pixels());
        out.write(still.palette());
        count++;
    }

    /** Hands them all over in order. None can be added after this. */
    void replay(Viewer viewer) throws IOException {
        out.close();
        try (DataInputStream in =
                new DataInputStream(new InflaterInputStream(new BufferedInputStream(Files.newInputStream(file))))) {
            for (int i = 0; i < count; i++) {
                int hundredths = in.readInt();
                int width = in.readInt();
                int height = in.readInt();
                viewer.show(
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
