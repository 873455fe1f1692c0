package trece.app.capture;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.jspecify.annotations.Nullable;
import trece.vga.Palette;

/** Writes frames of one size as a looping GIF. Each has its own palette, and only its changed area is stored. */
final class GifEncoder implements Closeable {
    static final String METADATA_FORMAT = "javax_imageio_gif_image_1.0";
    private static final int COLOURS = 256;

    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final OutputStream file;
    private final ImageOutputStream stream;
    private final int width;
    private final int height;
    private @Nullable FrameCopy previous;

    GifEncoder(Path path, int width, int height) throws IOException {
        this.width = width;
        this.height = height;
        file = new BufferedOutputStream(Files.newOutputStream(path));
        stream = new MemoryCacheImageOutputStream(file);
        writer.setOutput(stream);
        writer.prepareWriteSequence(null);
    }

    void add(FrameCopy given, int hundredths) throws IOException {
        FrameCopy frame = given.width() == width && given.height() == height ? given : stretch(given);
        Rectangle area = changedArea(frame);
        BufferedImage image = crop(frame, area);
        writer.writeToSequence(new IIOImage(image, null, describe(image, area, hundredths)), null);
        stream.flush();
        previous = frame;
    }

    /** Scales a frame of another video mode to the GIF's size. */
    private FrameCopy stretch(FrameCopy frame) {
        byte[] pixels = new byte[width * height];
        for (int y = 0; y < height; y++) {
            int row = y * frame.height() / height * frame.width();
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] = frame.pixels()[row + x * frame.width() / width];
            }
        }
        return new FrameCopy(width, height, pixels, frame.palette());
    }

    private Rectangle changedArea(FrameCopy frame) {
        if (previous == null || !Arrays.equals(previous.palette(), frame.palette())) {
            return new Rectangle(frame.width(), frame.height());
        }
        Rectangle area = new Rectangle(-1, -1);
        for (int y = 0, row = 0; y < frame.height(); y++, row += frame.width()) {
            int end = row + frame.width();
            int first = Arrays.mismatch(previous.pixels(), row, end, frame.pixels(), row, end);
            if (first >= 0) {
                while (previous.pixels()[end - 1] == frame.pixels()[end - 1]) {
                    end--;
                }
                area.add(new Rectangle(first, y, end - row - first, 1));
            }
        }
        return area.isEmpty() ? new Rectangle(1, 1) : area;
    }

    private static BufferedImage crop(FrameCopy frame, Rectangle area) {
        int[] argb = new int[COLOURS];
        Palette.toArgb(frame.palette(), argb);
        IndexColorModel colours = new IndexColorModel(Byte.SIZE, COLOURS, argb, 0, false, -1, DataBuffer.TYPE_BYTE);
        byte[] pixels = new byte[area.width * area.height];
        for (int y = 0; y < area.height; y++) {
            System.arraycopy(frame.pixels(), (area.y + y) * frame.width() + area.x, pixels, y * area.width, area.width);
        }
        BufferedImage image = new BufferedImage(area.width, area.height, BufferedImage.TYPE_BYTE_INDEXED, colours);
        image.getRaster().setDataElements(0, 0, area.width, area.height, pixels);
        return image;
    }

    private IIOMetadata describe(BufferedImage image, Rectangle area, int hundredths) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(METADATA_FORMAT);
        IIOMetadataNode descriptor = child(root, "ImageDescriptor");
        descriptor.setAttribute("imageLeftPosition", Integer.toString(area.x));
        descriptor.setAttribute("imageTopPosition", Integer.toString(area.y));
        descriptor.setAttribute("imageWidth", Integer.toString(area.width));
        descriptor.setAttribute("imageHeight", Integer.toString(area.height));
        descriptor.setAttribute("interlaceFlag", "FALSE");
        IIOMetadataNode control = child(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("delayTime", Integer.toString(hundredths));
        if (previous == null) {
            root.appendChild(loopForever());
        }
        metadata.setFromTree(METADATA_FORMAT, root);
        return metadata;
    }

    static IIOMetadataNode child(IIOMetadataNode root, String name) {
        return (IIOMetadataNode) root.getElementsByTagName(name).item(0);
    }

    private static IIOMetadataNode loopForever() {
        IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
        loop.setAttribute("applicationID", "NETSCAPE");
        loop.setAttribute("authenticationCode", "2.0");
        loop.setUserObject(new byte[] {1, 0, 0});
        IIOMetadataNode extensions = new IIOMetadataNode("ApplicationExtensions");
        extensions.appendChild(loop);
        return extensions;
    }

    @Override
    public void close() throws IOException {
        try (file;
                stream) {
            writer.endWriteSequence();
        } finally {
            writer.dispose();
        }
    }
}
