package trece.roms.studio.art;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import trece.roms.studio.script.Block;
import trece.roms.studio.script.Line;

/** The shapes of the letters, from which fonts are cut in any colour at one or two times their size. */
final class Typeface {
    private static final int SPACE_WIDTH = 4;

    private final Map<Character, ArtCanvas> shapes = new TreeMap<>();

    /** Reads {@code glyphs ABC}, whose rows hold those letters side by side, with {@code X} for ink. */
    void define(Block block) {
        List<String[]> rows =
                block.body().stream().map(row -> row.text().split(" +", -1)).toList();
        for (int i = 0; i < block.name().length(); i++) {
            int column = i;
            ArtCanvas shape = new ArtCanvas(rows.get(0)[i].length(), rows.size());
            shape.paint((x, y) -> rows.get(y)[column].charAt(x) == 'X' ? 1 : 0);
            shapes.put(block.name().charAt(i), shape);
        }
        shapes.put(' ', new ArtCanvas(SPACE_WIDTH, rows.size()));
    }

    /** Returns the glyphs of {@code font NAME RAMP [large]}: lightest at the top, outlined, with a shadow. */
    Map<Character, ArtCanvas> cut(Line line, Colours colours) {
        double[] shades = line.numbers("shades", 0.55, 1);
        Tint tint = new Tint(colours.ramp(line, line.word(1)), shades[0], shades[1]);
        int dark = colours.colour(line, "ink.0");
        boolean large = line.has("large");
        Map<Character, ArtCanvas> glyphs = new TreeMap<>();
        shapes.forEach((character, small) -> {
            ArtCanvas shape = large ? doubled(small) : small;
            // Glyphs cannot overlap, so a small one leaves its left edge to its neighbour's outline.
            int margin = large ? 1 : 0;
            ArtCanvas glyph = new ArtCanvas(shape.width + margin + 1, shape.height + 3);
            glyph.paint((x, y) -> shape.get(x - margin, y - 1) == 0 ? 0 : tint.shade(1.15 - (double) y / shape.height));
            glyph.outline(dark);
            glyph.shadow(dark, margin);
            glyphs.put(character, glyph);
        });
        return glyphs;
    }

    /** Doubles a shape, rounding its diagonals by the Scale2x rule. */
    private static ArtCanvas doubled(ArtCanvas shape) {
        ArtCanvas large = new ArtCanvas(shape.width * 2, shape.height * 2);
        large.paint((x, y) -> {
            int dx = x % 2 * 2 - 1;
            int dy = y % 2 * 2 - 1;
            int beside = shape.get(x / 2 + dx, y / 2);
            boolean corner = beside == shape.get(x / 2, y / 2 + dy)
                    && beside != shape.get(x / 2 - dx, y / 2)
                    && beside != shape.get(x / 2, y / 2 - dy);
            return corner ? beside : shape.get(x / 2, y / 2);
        });
        return large;
    }
}
