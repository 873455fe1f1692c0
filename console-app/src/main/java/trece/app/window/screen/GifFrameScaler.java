package trece.app.window.screen;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.UnaryOperator;
import trece.app.capture.FrameCopy;
import trece.app.storage.asset.MedianCut;
import trece.vga.Palette;

/**
 * Converts frames to what the window shows, in 256 colours, for a GIF. Scaling and filters make more colours than that,
 * so they are reduced by median cut. The palette is kept until the game uses a new colour, which keeps the GIF small.
 */
public final class GifFrameScaler implements UnaryOperator<FrameCopy> {
    private final PixelScaler scaler;
    private final BitSet coloursSeen = new BitSet();
    private byte[] sourcePalette = new byte[0];
    private MedianCut histogram = new MedianCut();
    private Palette palette = new Palette();

    public GifFrameScaler(OutputSizeAndFilter format) {
        scaler = new PixelScaler(format);
    }

    @Override
    public FrameCopy apply(FrameCopy frame) {
        scaler.draw(frame);
        if (!Arrays.equals(frame.palette(), sourcePalette)) {
            sourcePalette = frame.palette().clone();
            coloursSeen.clear();
            histogram = new MedianCut();
        }
        int known = coloursSeen.cardinality();
        for (byte pixel : frame.pixels()) {
            coloursSeen.set(pixel & 0xFF);
        }
        if (coloursSeen.cardinality() > known) {
            histogram.add(scaler);
            palette = histogram.palette();
        }
        return new FrameCopy(
                scaler.width(), scaler.height(), scaler.reducedTo(palette, 0).pixels(), palette.channels());
    }
}
