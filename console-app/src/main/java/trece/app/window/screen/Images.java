package trece.app.window.screen;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import trece.app.io.UserError;
import trece.app.io.UserFiles;
import trece.vga.format.FormatException;
import trece.vga.format.PngFile;

/** Labels, thumbnails and graphics as JavaFX images. They only decorate, so one that cannot be read is left out. */
public final class Images {
    private static final int MAX_FILE_BYTES = 4 * UserFiles.MEGABYTE;

    private Images() {}

    public static Optional<Image> ofFile(Path file) {
        try {
            return ofPng(UserFiles.read(file, MAX_FILE_BYTES));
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
        double scale = Math.min(width / image.getWidth(), height / image.getHeight());
        if (scale >= 1) {
            int zoom = (int) scale;
            return new ImageView(of(
                    (int) (image.getWidth() * zoom),
                    (int) (image.getHeight() * zoom),
                    (x, y) -> image.getPixelReader().getArgb(x / zoom, y / zoom)));
        }
        int block = (int) (1 / scale);
        ImageView view = new ImageView(of(
                Math.max(1, (int) image.getWidth() / block),
                Math.max(1, (int) image.getHeight() / block),
                (x, y) -> average(image, x * block, y * block, block)));
        view.setPreserveRatio(true);
        view.setFitWidth(width);
        view.setFitHeight(height);
        return view;
    }

    /** JavaFX reduces by sampling, which makes noise of dithered art. */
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
