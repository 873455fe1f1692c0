package trece.app.tools.regress;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import trece.app.capture.FrameCopy;
import trece.vga.Palette;

/** An expected frame, null if none was stored, and the actual frame, null if it was not painted. */
record FrameComparison(
        @Nullable FrameCopy expected, @Nullable FrameCopy actual) {

    private static final byte PIXEL_DIFFERS = (byte) 255;
    private static final byte COLOUR_DIFFERS = (byte) 254;
    private static final byte FULL = Palette.MAX_CHANNEL;

    /** Says whether the size, the pixels or the palette differ; empty if that is not known. */
    String describe() {
        if (expected == null || actual == null) {
            return "";
        }
        if (!sameSize(expected, actual)) {
            return "the video mode differs";
        }
        FrameCopy before = expected;
        FrameCopy after = actual;
        long colours = IntStream.range(0, Palette.COLOURS)
                .filter(colour -> colourDiffers(before, after, colour))
                .count();
        String pixels = describePixels(before, after);
        if (colours == 0) {
            return pixels.isEmpty() ? "the pictures are the same" : pixels + "; the palette is the same";
        }
        return (pixels.isEmpty() ? "the pixels are the same" : pixels) + "; the palette differs in " + colours
                + (colours == 1 ? " colour" : " colours");
    }

    private static String describePixels(FrameCopy expected, FrameCopy actual) {
        int[] differing = IntStream.range(0, actual.pixels().length)
                .filter(at -> expected.pixels()[at] != actual.pixels()[at])
                .toArray();
        if (differing.length == 0) {
            return "";
        }
        int width = actual.width();
        var columns = Arrays.stream(differing).map(at -> at % width).summaryStatistics();
        return differing.length + (differing.length == 1 ? " pixel differs" : " pixels differ") + ", within ("
                + columns.getMin() + ", " + differing[0] / width + ") to (" + columns.getMax() + ", "
                + differing[differing.length - 1] / width + ")";
    }

    /** The actual picture in dim grey, with red where the index differs and yellow where only its colour does. */
    @Nullable
    FrameCopy difference() {
        if (expected == null || actual == null || !sameSize(expected, actual)) {
            return null;
        }
        byte[] pixels = new byte[actual.pixels().length];
        byte[] colours = actual.palette();
        for (int at = 0; at < pixels.length; at++) {
            int colour = actual.pixels()[at] & 0xFF;
            if (expected.pixels()[at] != actual.pixels()[at]) {
                pixels[at] = PIXEL_DIFFERS;
            } else if (colourDiffers(expected, actual, colour)) {
                pixels[at] = COLOUR_DIFFERS;
            } else {
                pixels[at] = (byte) ((colours[3 * colour] + colours[3 * colour + 1] + colours[3 * colour + 2]) / 8);
            }
        }
        return new FrameCopy(actual.width(), actual.height(), pixels, differencePalette());
    }

    private static byte[] differencePalette() {
        byte[] palette = new byte[Palette.BYTES];
        for (int at = 0; at < 3 * FULL; at++) {
            palette[at] = (byte) (at / 3);
        }
        int yellow = 3 * (COLOUR_DIFFERS & 0xFF);
        palette[yellow] = FULL;
        palette[yellow + 1] = FULL;
        palette[3 * (PIXEL_DIFFERS & 0xFF)] = FULL;
        return palette;
    }

    private static boolean sameSize(FrameCopy one, FrameCopy other) {
        return one.width() == other.width() && one.height() == other.height();
    }

    private static boolean colourDiffers(FrameCopy one, FrameCopy other, int colour) {
        int at = 3 * colour;
        return !Arrays.equals(one.palette(), at, at + 3, other.palette(), at, at + 3);
    }
}
