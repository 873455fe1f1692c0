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
import trece.vga.ArgbImage;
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
        double scale = fit < 1 ? fit : Math.floor(fit);
        ImageView view = new ImageView(resampled(
                (int) image.getWidth(),
                (int) image.getHeight(),
                image.getPixelReader()::getArgb,
                scale * Screen.getPrimary().getOutputScaleX()));
        view.setFitWidth(Math.ceil(image.getWidth() * scale));
        view.setFitHeight(Math.ceil(image.getHeight() * scale));
        return view;
    }

    /** Resamples a picture so that JavaFX can fit it into a box of physical pixels with little blur. Any thread may call it. */
    public static Image forBox(ArgbImage picture, double width, double height) {
        return resampled(
                picture.width(),
                picture.height(),
                picture::argb,
                Math.min(width / picture.width(), height / picture.height()));
    }

    /** Scales by the whole number next above the factor. JavaFX reduces the result by the remainder. */
    private static Image resampled(int width, int height, IntBinaryOperator argbAt, double scale) {
        if (scale >= 1) {
            int zoom = (int) Math.ceil(scale);
            return of(width * zoom, height * zoom, (x, y) -> argbAt.applyAsInt(x / zoom, y / zoom));
        }
        int block = Math.min((int) (1 / scale), Math.min(width, height));
        return of(width / block, height / block, (x, y) -> average(argbAt, x * block, y * block, block));
    }

    /** Averages a block of pixels. JavaFX's own downscaling samples, which turns dithering into noise. */
    private static int average(IntBinaryOperator argbAt, int left, int top, int side) {
        int[] sums = new int[4];
        for (int y = top; y < top + side; y++) {
            for (int x = left; x < left + side; x++) {
                int argb = argbAt.applyAsInt(x, y);
                for (int channel = 0; channel < 4; channel++) {
                    sums[channel] += argb >>> (8 * channel) & 0xFF;
                }
            }
        }
        int count = side * side;
        return (sums[3] / count) << 24 | (sums[2] / count) << 16 | (sums[1] / count) << 8 | (sums[0] / count);
    }
}
