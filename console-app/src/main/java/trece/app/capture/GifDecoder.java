package trece.app.capture;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.FileImageInputStream;
import trece.vga.Palette;

/** Reads back a GIF that {@link GifEncoder} wrote. */
final class GifDecoder {
    private GifDecoder() {}

    static void copyFrames(Path gif, GifEncoder target) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (FileImageInputStream in = new FileImageInputStream(gif.toFile())) {
            reader.setInput(in);
            int count = reader.getNumImages(true);
            int width = reader.getWidth(0);
            int height = reader.getHeight(0);
            byte[] canvas = new byte[width * height];
            for (int i = 0; i < count; i++) {
                IIOMetadataNode tree =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree(GifEncoder.METADATA_FORMAT);
                BufferedImage part = reader.read(i);
                int start = number(tree, "ImageDescriptor", "imageTopPosition") * width
                        + number(tree, "ImageDescriptor", "imageLeftPosition");
                for (int y = 0; y < part.getHeight(); y++) {
                    byte[] row = (byte[]) part.getRaster().getDataElements(0, y, part.getWidth(), 1, null);
                    System.arraycopy(row, 0, canvas, start + y * width, row.length);
                }
                target.add(
                        new FrameCopy(width, height, canvas, paletteOf(part)),
                        number(tree, "GraphicControlExtension", "delayTime"));
            }
        } finally {
            reader.dispose();
        }
    }

    private static byte[] paletteOf(BufferedImage image) {
        IndexColorModel colours = (IndexColorModel) image.getColorModel();
        byte[] palette = new byte[Palette.BYTES];
        for (int i = 0; i < Palette.COLOURS; i++) {
            palette[3 * i] = (byte) (colours.getRed(i) >> 2);
            palette[3 * i + 1] = (byte) (colours.getGreen(i) >> 2);
            palette[3 * i + 2] = (byte) (colours.getBlue(i) >> 2);
        }
        return palette;
    }

    private static int number(IIOMetadataNode tree, String node, String attribute) {
        return Integer.parseInt(GifEncoder.child(tree, node).getAttribute(attribute));
    }
}
