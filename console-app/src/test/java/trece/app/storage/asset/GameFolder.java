package trece.app.storage.asset;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import trece.app.io.OutputFileWriter;
import trece.app.storage.cart.CartridgeFiles;
import trece.vga.Bitmap;
import trece.vga.Palette;
import trece.vga.format.MapFile;

/** A game's folder, in which a test writes sources and builds assets. */
final class GameFolder {
    static final int RED = 0xFFFF0000;
    static final int GREEN = 0xFF00FF00;
    static final int BLUE = 0xFF0000FF;
    static final int WHITE = 0xFFFFFFFF;

    private static final Map<Character, Integer> COLOURS = Map.of('r', RED, 'g', GREEN, 'b', BLUE, 'w', WHITE, '.', 0);

    final Path path;
    final List<String> warnings = new ArrayList<>();

    GameFolder(Path path) {
        this.path = path;
        text("game.prg", "PROGRAM game; BEGIN END");
    }

    GameFolder text(String name, String text) {
        OutputFileWriter.write(path.resolve(name), text);
        return this;
    }

    /** Writes a true-colour PNG from rows of the letters r, g, b and w, and dots for transparency. */
    GameFolder png(String name, String... rows) throws IOException {
        BufferedImage image = new BufferedImage(rows[0].length(), rows.length, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                image.setRGB(x, y, COLOURS.get(rows[y].charAt(x)));
            }
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(image, "png", file);
        OutputFileWriter.write(path.resolve(name), file.toByteArray());
        return this;
    }

    GameFolder build(String manifest) {
        return text("cartridge.txt", manifest).build();
    }

    GameFolder build() {
        try (CartridgeFiles cart = CartridgeFiles.open(path)) {
            AssetBuilder.update(cart, warnings::add);
        }
        return this;
    }

    AssetFile read(String name) {
        return AssetFile.read(path.resolve(name), warnings::add);
    }

    /** The rows of a MAP, in the letters of {@link #png}. */
    List<String> rowsOf(String name) {
        MapFile map = read(name).map();
        return rowsOf(map.graphic(), map.palette());
    }

    static List<String> rowsOf(Bitmap bitmap, Palette palette) {
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < bitmap.height(); y++) {
            StringBuilder row = new StringBuilder();
            for (int x = 0; x < bitmap.width(); x++) {
                int argb = bitmap.get(x, y) == 0 ? 0 : Palette.argb(palette.channels(), bitmap.get(x, y));
                row.append(COLOURS.keySet().stream()
                        .filter(key -> COLOURS.get(key) == argb)
                        .findFirst()
                        .orElse('?'));
            }
            rows.add(row.toString());
        }
        return rows;
    }
}
