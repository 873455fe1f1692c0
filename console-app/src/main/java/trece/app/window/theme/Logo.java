package trece.app.window.theme;

import java.util.List;
import javafx.scene.image.Image;
import javafx.scene.image.WritableImage;

/** The wordmark and the icon, as pixel art. */
public final class Logo {
    private static final List<String> NAME = List.of(
            "######.#####..#####..####..#####",
            "######.##..##.##....##..##.##...",
            "..##...##..##.##....##.....##...",
            "..##...#####..####..##.....####.",
            "..##...####...##....##.....##...",
            "..##...##.##..##....##..##.##...",
            "..##...##..##.#####..####..#####");

    /** Trece is Spanish for thirteen, after the VGA's mode 13h. */
    private static final List<String> THIRTEEN =
            List.of(".##..####.", "###.##..##", ".##.....##", ".##...###.", ".##.....##", ".##.##..##", "####.####.");

    /** A vertical gradient, one colour for each row. */
    private static final int[] ROW_COLORS = {0xFFE9A8, 0xFFD166, 0xFFC24B, 0xFF9E4A, 0xFF7A59, 0xF2567A, 0xC8479B};

    private Logo() {}

    public static Image wordmark(int pixelSize) {
        return draw(NAME, pixelSize, NAME.size());
    }

    public static Image icon() {
        return draw(THIRTEEN, 6, THIRTEEN.get(0).length());
    }

    private static Image draw(List<String> rows, int pixelSize, int height) {
        WritableImage image = new WritableImage(rows.get(0).length() * pixelSize, height * pixelSize);
        int top = (height - rows.size()) * pixelSize / 2;
        for (int y = 0; y < rows.size() * pixelSize; y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                if (rows.get(y / pixelSize).charAt(x / pixelSize) == '#') {
                    image.getPixelWriter().setArgb(x, top + y, 0xFF000000 | ROW_COLORS[y / pixelSize]);
                }
            }
        }
        return image;
    }
}
