package trece.app.window.screen;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.stage.Screen;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.vga.format.FormatException;
import trece.vga.format.PngFile;

/** Converts labels, thumbnails and graphics to JavaFX images. An unreadable one is absent, not an error. */
public final class FxImages {
    private static final int MAX_FILE_BYTES = 4 * InputFiles.MEGABYTE;

    private FxImages() {}

    public static Optional<Image> ofFile(Path file) {
        try {
            return ofPng(InputFiles.read(file, MAX_FILE_BYTES));
        } catch (UserError unreadable) {
            return Optional.empty();
        }
    }

    public static Optional<Image> ofPng(byte[] bytes) {
        try {
            PngFile png = PngFile.read(bytes);
            return Optional.of(of(png.width(), png.height(), png::argb));
        } catch (FormatException damaged) {
            return Optional.empty();
        }
    }

    public static Image of(int width, int height, IntBinaryOperator argbAt) {
        WritableImage image = new WritableImage(width, height);
        int[] row = new int[width];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                row[x] = argbAt.applyAsInt(x, y);
            }
            image.getPixelWriter().setPixels(0, y, width, 1, PixelFormat.getIntArgbInstance(), row, 0, width);
        }
        return image;
    }

    /** A view of the image within a box: enlarged by a whole number and sharp, or else reduced and smooth. */
    public static ImageView fitted(Image image, int width, int height) {
        double fit = Math.min(width / image.getWidth(), height / image.getHeight());
        return scaled(image, fit < 1 ? fit : Math.floor(fit));
    }

    /** A view of the image that is as large as a box allows. */
    public static ImageView filling(Image image, int width, int height) {
        return scaled(image, Math.min(width / image.getWidth(), height / image.getHeight()));
    }

    private static ImageView scaled(Image image, double scale) {
        ImageView view =
                new ImageView(resampled(image, scale * Screen.getPrimary().getOutputScaleX()));
        view.setFitWidth(Math.ceil(image.getWidth() * scale));
        view.setFitHeight(Math.ceil(image.getHeight() * scale));
        return view;
    }

    /**
     * Downsamples an image to twice the size of a box, for a HiDPI display. This is slow, so call it off the UI thread.
     */
    public static Image reduced(Image image, int width, int height) {
        return resampled(image, Math.min(1, 2 * Math.min(width / image.getWidth(), height / image.getHeight())));
    }

    /** Scales by the integer part of the factor. JavaFX does the remainder. */
    private static Image resampled(Image image, double scale) {
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        if (scale >= 1) {
            int zoom = (int) Math.ceil(scale);
            return of(
                    width * zoom,
                    height * zoom,
                    (x, y) -> image.getPixelReader().getArgb(x / zoom, y / zoom));
        }
        int block = (int) (1 / scale);
        return of(
                Math.max(1, width / block),
                Math.max(1, height / block),
                (x, y) -> average(image, x * block, y * block, block));
    }

    /** Averages a block of pixels. JavaFX's own downscaling samples, which turns dithering into noise. */
    private static int average(Image image, int left, int top, int side) {
        int[] sums = new int[4];
        int count = 0;
        for (int y = top; y < Math.min(top + side, image.getHeight()); y++) {
            for (int x = left; x < Math.min(left + side, image.getWidth()); x++, count++) {
                int argb = image.getPixelReader().getArgb(x, y);
                for (int channel = 0; channel < 4; channel++) {
                    sums[channel] += argb >>> (8 * channel) & 0xFF;
                }
            }
        }
        return (sums[3] / count) << 24 | (sums[2] / count) << 16 | (sums[1] / count) << 8 | (sums[0] / count);
    }
}
