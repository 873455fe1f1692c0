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
    /** GIF delays are in hundredths of a second, and viewers treat a delay of 1 as 10. */
    private static final int MIN_HUNDREDTHS = 2;

    private static final int MAX_HUNDREDTHS = 60_000;

    private final Path file;
    private final FrameTempFile frames;
    private @Nullable IOException failure;
    private boolean closed;

    private double hundredths;
    private @Nullable FrameCopy showing;
    private long showingSince;
    private @Nullable FrameCopy largest;

    private GifRecorder(Path file, FrameTempFile frames) {
        this.file = file;
        this.frames = frames;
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
        if (shown >= MIN_HUNDREDTHS && (shown >= MAX_HUNDREDTHS || !samePicture(showing, picture))) {
            store(showing, shown);
            showing = FrameCopy.of(picture);
            showingSince = now;
        }
    }

    private void store(FrameCopy frame, long duration) {
        if (failure != null) {
            return;
        }
        if (largest == null || weight(frame) > weight(largest)) {
            largest = frame;
        }
        try {
            frames.add(frame, (int) duration);
        } catch (IOException e) {
            failure = e;
        }
    }

    /** Every cartridge starts with a blank 320x200, which should not decide the size. */
    private static int weight(FrameCopy frame) {
        byte[] pixels = frame.pixels();
        boolean blank = Arrays.equals(pixels, 0, pixels.length - 1, pixels, 1, pixels.length);
        return blank ? 0 : pixels.length;
    }

    private static boolean samePicture(FrameCopy frame, Picture picture) {
        int length = frame.pixels().length;
        return picture.width() == frame.width()
                && picture.height() == frame.height()
                && Arrays.equals(picture.palette(), frame.palette())
                && Arrays.equals(picture.pixels(), 0, length, frame.pixels(), 0, length);
    }

    /** Writes the GIF. That takes a few milliseconds for each frame, so a window should close it in the background. */
    @Override
    public void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try (frames) {
            if (showing != null) {
                store(showing, Math.max(MIN_HUNDREDTHS, Math.round(hundredths) - showingSince));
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
            frames.forEach(gif::add);
        }
    }
}
