package trece.app.emulation;

import java.util.BitSet;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import trece.app.capture.FrameCopy;
import trece.vga.Palette;
import trece.vm.host.Picture;

/** Picks a thumbnail for a cartridge with no label: the most colourful frame, since the last is often black. */
public final class ThumbnailPicker {
    private static final int SAMPLE_INTERVAL_FRAMES = 50;

    private @Nullable FrameCopy best;
    private int bestScore;

    public void consider(Picture picture, int frame) {
        if (frame % SAMPLE_INTERVAL_FRAMES == 2) {
            int score = brightnessOfColours(picture);
            if (score > bestScore) {
                bestScore = score;
                best = FrameCopy.of(picture);
            }
        }
    }

    public Optional<FrameCopy> best() {
        return Optional.ofNullable(best);
    }

    private static int brightnessOfColours(Picture picture) {
        BitSet used = new BitSet(Palette.COLOURS);
        byte[] pixels = picture.pixels();
        for (int i = picture.width() * picture.height() - 1; i >= 0; i--) {
            used.set(pixels[i] & 0xFF);
        }
        byte[] palette = picture.palette();
        return used.stream()
                .map(index -> palette[3 * index] + palette[3 * index + 1] + palette[3 * index + 2])
                .sum();
    }
}
