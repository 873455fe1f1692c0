package trece.app.window.screen;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import javax.imageio.ImageIO;
import trece.vm.host.Picture;

/** Makes a true-colour PNG of a picture as the window shows it. */
public final class ScaledScreenshot {
    private ScaledScreenshot() {}

    public static byte[] png(Picture picture, OutputSizeAndFilter format) {
        PixelScaler scaler = new PixelScaler(format);
        scaler.draw(picture);
        BufferedImage image = new BufferedImage(format.width(), format.height(), BufferedImage.TYPE_INT_RGB);
        image.getRaster().setDataElements(0, 0, format.width(), format.height(), scaler.argb());
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
