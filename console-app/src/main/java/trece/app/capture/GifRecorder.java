package trece.app.capture;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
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

    private final Path file;
    private final FrameTempFile spool;
    private @Nullable IOException failure;
    private boolean closed;

    private double hundredths;
    private @Nullable FrameCopy showing;
    private long showingSince;
    private @Nullable FrameCopy largest;

    private GifRecorder(Path file, FrameTempFile spool) {
        this.file = file;
        this.spool = spool;
    }

    /** Fails at once if the file cannot be written. */
    public static GifRecorder create(Path file) throws IOException {
        Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)
                .close();
        return new GifRecorder(file, new FrameTempFile());
    }

    /** Adds a frame that lasts {@code 1 / framesPerSecond}. A failure ends the recording: {@link #close} throws it. */
    public void add(Picture picture, int framesPerSecond) {
        long now = Math.round(hundredths);
        hundredths += 100.0 / framesPerSecond;
        if (showing == null) {
            showing = FrameCopy.of(picture);
            return;
        }
        long shown = now - showingSince;
        if (shown >= MIN_HUNDREDTHS && (shown >= MAX_HUNDREDTHS || !areAlike(showing, picture))) {
            keep(showing, shown);
            showing = FrameCopy.of(picture);
            showingSince = now;
        }
    }

    private void keep(FrameCopy still, long lasting) {
        if (failure != null) {
            return;
        }
        if (largest == null || weight(still) > weight(largest)) {
            largest = still;
        }
        try {
            spool.add(still, (int) lasting);
        } catch (IOException e) {
            failure = e;
        }
    }

    /** Every cartridge starts with a blank 320x200, which should not decide the size. */
    private static int weight(FrameCopy still) {
        byte[] pixels = still.pixels();
        boolean blank = Arrays.equals(pixels, 0, pixels.length - 1, pixels, 1, pixels.length);
        return blank ? 0 : pixels.length;
    }

    private static boolean areAlike(FrameCopy still, Picture picture) {
        int length = still.pixels().length;
        return picture.width() == still.width()
                && picture.height() == still.height()
                && Arrays.equals(picture.palette(), still.palette())
                && Arrays.equals(picture.pixels(), 0, length, still.pixels(), 0, length);
    }

    /** Writes the GIF. That takes a few milliseconds for each frame, so a window should close it in the background. */
    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try (spool) {
            if (showing != null) {
                keep(showing, Math.max(MIN_HUNDREDTHS, Math.round(hundredths) - showingSince));
            }
            encode();
        }
    }

    private void encode() throws IOException {
        if (failure != null || largest == null) {
            if (Files.isRegularFile(file) && Files.size(file) == 0) {
                Files.delete(file);
            }
            throw failure != null ? failure : new IOException("no frame was shown");
        }
        try (GifEncoder gif = new GifEncoder(file, largest.width(), largest.height())) {
            spool.replay(gif::add);
        }
    }
}
