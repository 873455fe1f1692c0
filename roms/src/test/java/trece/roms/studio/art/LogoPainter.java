package trece.roms.studio.art;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import trece.roms.studio.script.Line;

/** Large bevelled lettering, made by thickening the strokes of each letter. */
final class LogoPainter {
    /** A letter's strokes are drawn on a grid this wide and high. */
    private static final double GRID_WIDTH = 4;

    private static final double GRID_HEIGHT = 6;
    private static final double BEVEL = 2;

    private record Segment(Vector from, Vector to) {
        Vector offsetOf(Vector point) {
            Vector along = to.minus(from);
            return point.minus(
                    from.plus(along.times(Noise.clamp(point.minus(from).dot(along) / along.dot(along)))));
        }
    }

    private LogoPainter() {}

    /** Paints {@code logo UPPER LOWER TEXT}: the two ramps meet across the middle, as a horizon does in chrome. */
    static void paint(ArtCanvas canvas, Line line, Colours colours, Map<String, Line> letters) {
        Ramp upper = colours.ramp(line, line.word(0));
        Ramp lower = colours.ramp(line, line.word(1));
        double weight = line.number("weight", 4);
        double height = line.numbers("letter", 24, 24)[1] + 2 * weight;
        double chrome = upper.equals(lower) ? 0 : 1;
        List<Segment> segments = layOut(canvas, line, letters);
        canvas.paint((x, y) -> {
            Vector point = new Vector(x + 0.5, y + 0.5, 0);
            Vector out = Vector.of(weight);
            for (Segment segment : segments) {
                Vector offset = segment.offsetOf(point);
                out = offset.dot(offset) < out.dot(out) ? offset : out;
            }
            if (out.length() >= weight) {
                return 0;
            }
            double down = (y - canvas.height / 2.0) / height + 0.5;
            double face = Noise.mix(0.92 - 0.5 * down, down < 0.5 ? 0.4 + 1.2 * down : 1.3 * down - 0.4, chrome);
            if (out.length() > weight - BEVEL) {
                face = 0.62 - 0.25 * out.unit().x() - 0.42 * out.unit().y();
            }
            return (down < 0.5 ? upper : lower).shade(face);
        });
    }

    private static List<Segment> layOut(ArtCanvas canvas, Line line, Map<String, Line> letters) {
        String text = line.word(2);
        double[] size = line.numbers("letter", 24, 24);
        double gap = line.number("gap", 12);
        double slant = line.number("slant", 0);
        double left = (canvas.width
                        + gap
                        - text.chars()
                                .mapToDouble(c -> gap + (c == 'I' ? 0 : size[0]))
                                .sum())
                / 2;
        List<Segment> segments = new ArrayList<>();
        for (int i = 0; i < text.length(); i++) {
            Line letter = letters.get(text.substring(i, i + 1));
            double middle = canvas.height / 2.0 + line.number("bounce", 0) * (i % 2 * 2 - 1);
            for (String stroke : letter.words()) {
                double[] grid = letter.parse(stroke.replace('>', ','));
                List<Vector> points = new ArrayList<>();
                for (int n = 0; n < grid.length; n += 2) {
                    double y = (grid[n + 1] / GRID_HEIGHT - 0.5) * size[1];
                    points.add(new Vector(left + grid[n] / GRID_WIDTH * size[0] - y * slant, middle + y, 0));
                }
                for (int n = 1; n < points.size(); n++) {
                    segments.add(new Segment(points.get(n - 1), points.get(n)));
                }
            }
            left += gap + (text.charAt(i) == 'I' ? 0 : size[0]);
        }
        return segments;
    }
}
