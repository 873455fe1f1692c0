package trece.app.capture;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.app.io.TempFolder;
import trece.app.io.UserError;

/**
 * Chooses the one size of a GIF while its frames are written: that of the largest video mode that has shown something.
 * When a larger mode appears, the frames so far are read back and written again at the new size.
 */
final class ResizingGifWriter implements Closeable {
    /** Every cartridge starts with a blank 320x200, which should not decide the size, so blank frames wait. */
    private static final int MAX_WAITING_FRAMES = 100;

    /** About ten seconds of encoding. A longer GIF keeps its size, and larger modes are scaled down to it. */
    private static final long MAX_REWRITTEN_PIXELS = 200_000_000;

    private record TimedFrame(FrameCopy frame, int hundredths) {}

    private final Path file;
    private final List<TimedFrame> waiting = new ArrayList<>();
    private @Nullable GifEncoder encoder;
    private int area;
    private long frames;

    ResizingGifWriter(Path file) {
        this.file = file;
    }

    void add(FrameCopy frame, int hundredths) throws IOException {
        if (encoder == null && isBlank(frame) && frames < MAX_WAITING_FRAMES) {
            waiting.add(new TimedFrame(frame, hundredths));
        } else if (encoder == null) {
            start(frame).add(frame, hundredths);
        } else if (outgrows(frame)) {
            encoder.close();
            rewriteAtSizeOf(frame).add(frame, hundredths);
        } else {
            encoder.add(frame, hundredths);
        }
        frames++;
    }

    private boolean outgrows(FrameCopy frame) {
        int pixels = frame.pixels().length;
        return pixels > area && frames * pixels <= MAX_REWRITTEN_PIXELS && !isBlank(frame) && Files.isRegularFile(file);
    }

    private GifEncoder start(FrameCopy size) throws IOException {
        GifEncoder started = new GifEncoder(file, size.width(), size.height());
        encoder = started;
        area = size.pixels().length;
        for (TimedFrame blank : waiting) {
            started.add(blank.frame(), blank.hundredths());
        }
        waiting.clear();
        return started;
    }

    private GifEncoder rewriteAtSizeOf(FrameCopy frame) throws IOException {
        encoder = null;
        try (TempFolder temporary = TempFolder.create()) {
            Path copy = Files.copy(file, temporary.path().resolve("earlier.gif"));
            GifEncoder larger = start(frame);
            GifDecoder.copyFrames(copy, larger);
            return larger;
        } catch (UserError e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private static boolean isBlank(FrameCopy frame) {
        byte[] pixels = frame.pixels();
        return Arrays.equals(pixels, 0, pixels.length - 1, pixels, 1, pixels.length);
    }

    @Override
    public void close() throws IOException {
        if (encoder != null) {
            encoder.close();
        } else if (!waiting.isEmpty()) {
            start(waiting.get(0).frame()).close();
        } else if (frames == 0) {
            if (Files.isRegularFile(file) && Files.size(file) == 0) {
                Files.delete(file);
            }
            throw new IOException("no frame was shown");
        }
    }
}
