package trece.roms.studio.art;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trece.roms.studio.script.Block;
import trece.roms.studio.script.Line;

/** Pixel art kept as text: one character a pixel, with the poses of an animation side by side. */
final class Grids {
    private final Map<String, List<Line>> grids = new HashMap<>();
    private final Map<Character, Integer> legend = new HashMap<>(Map.of('.', 0));

    void define(Block grid) {
        grids.put(grid.name(), grid.body());
    }

    /** Reads lines such as {@code rR red.3 red.5}, which give each character the colour in the same place. */
    void defineLegend(Block block, Colours colours) {
        for (Line line : block.body()) {
            for (int i = 0; i < line.verb().length(); i++) {
                legend.put(line.verb().charAt(i), colours.colour(line, line.word(i)));
            }
        }
    }

    /** Paints {@code draw NAME pose=N at=LEFT,TOP}. */
    void draw(ArtCanvas canvas, Line line) {
        List<Line> rows = grids.get(line.word(0));
        if (rows == null) {
            throw line.error("no grid is called " + line.word(0));
        }
        double[] at = line.numbers("at", 1, 1);
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y).text().split(" +", -1)[line.whole("pose", 0)];
            for (int x = 0; x < row.length(); x++) {
                Integer colour = legend.get(row.charAt(x));
                if (colour == null) {
                    throw rows.get(y).error("the legend has no " + row.charAt(x));
                }
                if (colour != 0) {
                    canvas.set((int) Math.round(at[0]) + x, (int) Math.round(at[1]) + y, colour);
                }
            }
        }
    }
}
