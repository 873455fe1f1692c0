package trece.app.capture;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.jspecify.annotations.Nullable;
import trece.vm.host.Picture;

/**
 * Records frames as a looping GIF that runs at their true speed. A GIF has one size, the largest video mode that was
 * shown, so the frames wait in a temporary file until {@link #close} encodes them.
 */
public final class GifRecorder implements Closeable {
    /** A GIF counts in hundredths of a second, and viewers slow a picture that lasts only one down to ten. */
    private static final int MIN_HUNDREDTHS = 2;

    private static final int MAX_HUNDREDTHS = 60_000;
    private static final int SPOOL_BUFFER = 1 << 16;

    private final Path file;
    private final Path spoolFile;
    private final Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    private final DataOutputStream spool;
    private @Nullable IOException failure;
    private boolean closed;

    private double hundredths;
    private @Nullable Still showing;
    private long showingSince;
    private int stills;
    private @Nullable Still largest;

    private GifRecorder(Path file, Path spoolFile) throws IOException {
        this.file = file;
        this.spoolFile = spoolFile;
        spool = new DataOutputStream(
                new DeflaterOutputStream(Files.newOutputStream(spoolFile), deflater, SPOOL_BUFFER));
    }

    /** Fails at once if the file cannot be written. */
    public static GifRecorder create(Path file) throws IOException {
        Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)
                .close();
        return new GifRecorder(file, Files.createTempFile("trece-gif", ".frames"));
    }

    /** Adds a frame that lasts {@code 1 / framesPerSecond}. A failure ends the recording: {@link #close} throws it. */
    public void add(Picture picture, int framesPerSecond) {
        long now = Math.round(hundredths);
        hundredths += 100.0 / framesPerSecond;
        if (showing == null) {
            showing = Still.of(picture);
            return;
        }
        long shown = now - showingSince;
        if (shown >= MIN_HUNDREDTHS && (shown >= MAX_HUNDREDTHS || !showing.shows(picture))) {
            keep(showing, shown);
            showing = Still.of(picture);
            showingSince = now;
        }
    }

    private void keep(Still still, long lasting) {
        if (failure != null) {
            return;
        }
        if (largest == null || weight(still) > weight(largest)) {
            largest = still;
        }
        try {
            spool.writeInt((int) lasting);
            still.write(spool);
            stills++;
        } catch (IOException e) {
            failure = e;
        }
    }

    /** Every cartridge starts with a blank 320x200, which should not decide the size. */
    private static int weight(Still still) {
        return still.isBlank() ? 0 : still.pixels.length;
    }

    /** Writes the GIF. That takes a few milliseconds for each frame, so a window should close it in the background. */
    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try {
            if (showing != null) {
                keep(showing, Math.max(MIN_HUNDREDTHS, Math.round(hundredths) - showingSince));
            }
            spool.close();
            encode();
        } finally {
            deflater.end();
            Files.deleteIfExists(spoolFile);
        }
    }

    private void encode() throws IOException {
        if (failure != null || largest == null) {
            if (Files.isRegularFile(file) && Files.size(file) == 0) {
                Files.delete(file);
            }
            throw failure != null ? failure : new IOException("no frame was shown");
        }
        try (DataInputStream in = new DataInputStream(
                        new InflaterInputStream(new BufferedInputStream(Files.newInputStream(spoolFile))));
                GifEncoder gif = new GifEncoder(file)) {
            for (int i = 0; i < stills; i++) {
                int lasting = in.readInt();
                gif.add(Still.read(in).stretchedTo(largest.width, largest.height), lasting);
            }
        }
    }
}
