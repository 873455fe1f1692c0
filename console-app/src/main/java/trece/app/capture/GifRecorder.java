package trece.app.capture;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import trece.vm.host.Picture;

/**
 * Records frames as a looping GIF that runs at their true speed. Frames are encoded on a background thread as they
 * arrive, so closing has only a short queue to finish.
 */
public final class GifRecorder implements Closeable {
    /** GIF delays are in hundredths of a second, and viewers treat a delay of 1 as 10. */
    private static final int MIN_HUNDREDTHS = 2;

    private static final int MAX_HUNDREDTHS = 60_000;

    /** {@link #add} waits while this many pixels are queued: about half a second of encoding. */
    private static final int MAX_QUEUED_PIXELS = 8 << 20;

    /** While this many frames wait for a slow conversion, further ones are dropped, so that the game is not held up. */
    private static final int MAX_FRAMES_TO_CONVERT = 30;

    private final ResizingGifWriter gif;
    private final @Nullable UnaryOperator<FrameCopy> conversion;
    private final Semaphore queueSpace = new Semaphore(MAX_QUEUED_PIXELS);
    private final ExecutorService encoder = Executors.newSingleThreadExecutor(work -> {
        Thread thread = new Thread(work, "trece-gif");
        thread.setDaemon(true);
        return thread;
    });

    private volatile @Nullable IOException failure;
    private double hundredths;
    private @Nullable FrameCopy showing;
    private long showingSince;

    private GifRecorder(Path file, @Nullable UnaryOperator<FrameCopy> conversion) {
        this.conversion = conversion;
        gif = new ResizingGifWriter(file);
    }

    /** Fails at once if the file cannot be written. */
    public static GifRecorder create(Path file) throws IOException {
        return create(file, null);
    }

    /** The same, with each frame passed through a conversion on the encoder's thread. */
    public static GifRecorder create(Path file, @Nullable UnaryOperator<FrameCopy> conversion) throws IOException {
        Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE)
                .close();
        return new GifRecorder(file, conversion);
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
        if (shown >= MAX_HUNDREDTHS
                || (shown >= MIN_HUNDREDTHS && !isBehind(showing) && !samePicture(showing, picture))) {
            enqueue(showing, (int) shown);
            showing = FrameCopy.of(picture);
            showingSince = now;
        }
    }

    private boolean isBehind(FrameCopy frame) {
        int queuedPixels = MAX_QUEUED_PIXELS - queueSpace.availablePermits();
        return conversion != null
                && queuedPixels >= Math.min(MAX_FRAMES_TO_CONVERT * frame.pixels().length, MAX_QUEUED_PIXELS / 2);
    }

    private void enqueue(FrameCopy frame, int duration) {
        int pixels = Math.min(frame.pixels().length, MAX_QUEUED_PIXELS);
        queueSpace.acquireUninterruptibly(pixels);
        encoder.execute(() -> {
            try {
                if (failure == null) {
                    gif.add(conversion == null ? frame : conversion.apply(frame), duration);
                }
            } catch (IOException e) {
                failure = e;
            } finally {
                queueSpace.release(pixels);
            }
        });
    }

    private static boolean samePicture(FrameCopy frame, Picture picture) {
        int length = frame.pixels().length;
        return picture.width() == frame.width()
                && picture.height() == frame.height()
                && Arrays.equals(picture.palette(), frame.palette())
                && Arrays.equals(picture.pixels(), 0, length, frame.pixels(), 0, length);
    }

    /** Waits for the queued frames, and ends the file. */
    @Override
    public void close() throws IOException {
        if (encoder.isShutdown()) {
            return;
        }
        if (showing != null) {
            enqueue(showing, (int) Math.max(MIN_HUNDREDTHS, Math.round(hundredths) - showingSince));
        }
        encoder.shutdown();
        queueSpace.acquireUninterruptibly(MAX_QUEUED_PIXELS);
        try (gif) {
            if (failure != null) {
                throw failure;
            }
        }
    }
}
