package trece.roms.studio.art;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import trece.roms.studio.script.Block;
import trece.roms.studio.script.Line;

/** A thing built from convex solids, which {@link RayTracer} turns into sprites from any angle. */
record SolidModel(List<Part> parts) {
    private static final int ROD_SIDES = 10;
    private static final int ROCK_CORNERS = 22;

    /**
     * One solid and its material.
     *
     * @param tone added to its brightness
     * @param glows whether it makes its own light
     */
    record Part(Solid solid, String ramp, double tone, boolean glows) {}

    /** Reads a {@code model} block. {@code pair} mirrors a part in z; {@code ring=N} repeats it around z or y. */
    static SolidModel of(Block block) {
        List<Part> parts = new ArrayList<>();
        for (Line line : block.body()) {
            int copies = line.whole("ring", 1);
            Vector axis = line.has("upright") ? new Vector(0, 1, 0) : new Vector(0, 0, 1);
            for (int i = 0; i < copies; i++) {
                double degrees = line.number("turn", 0) + 360.0 * i / copies;
                parts.add(part(line, point -> point.turned(axis, degrees)));
            }
            if (line.has("pair")) {
                parts.add(part(line, Vector::mirrored));
            }
        }
        return new SolidModel(parts);
    }

    private static Part part(Line line, UnaryOperator<Vector> place) {
        List<Vector> given = line.words().stream()
                .filter(word -> word.contains(","))
                .map(word -> Vector.of(line.parse(word)))
                .toList();
        Solid solid = line.verb().equals("ball")
                ? new Solid.Ball(place.apply(given.get(0)), size(line))
                : Solid.Hull.around(corners(line, given).stream().map(place).toList());
        return new Part(solid, line.word(0), line.number("tone", 0), line.has("glow"));
    }

    private static List<Vector> corners(Line line, List<Vector> given) {
        return switch (line.verb()) {
            case "hull" -> given;
            case "body" ->
                given.stream()
                        .flatMap(point -> List.of(point, point.mirrored()).stream())
                        .toList();
            case "box" -> box(given.get(0), size(line));
            case "rod" -> rod(given.get(0), given.get(1), line.numbers("r", 1));
            case "rock" -> rock(given.get(0), size(line), new Noise(line.whole("seed", 0)));
            default -> throw line.error("no solid is called " + line.verb());
        };
    }

    private static Vector size(Line line) {
        return Vector.of(line.numbers("r", 1));
    }

    private static List<Vector> box(Vector centre, Vector half) {
        List<Vector> corners = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            corners.add(centre.plus(
                    new Vector(half.x() * ((i & 1) * 2 - 1), half.y() * ((i & 2) - 1), half.z() * (i < 4 ? -1 : 1))));
        }
        return corners;
    }

    /** A cylinder, or a cone if two radii are given. */
    private static List<Vector> rod(Vector from, Vector to, double[] radii) {
        Vector axis = to.minus(from).unit();
        Vector spoke = axis.cross(Math.abs(axis.z()) < 0.9 ? new Vector(0, 0, 1) : new Vector(1, 0, 0))
                .unit();
        List<Vector> corners = new ArrayList<>();
        for (int i = 0; i < ROD_SIDES; i++) {
            Vector out = spoke.turned(axis, 360.0 * i / ROD_SIDES);
            corners.add(from.plus(out.times(radii[0])));
            corners.add(to.plus(out.times(radii[radii.length - 1])));
        }
        return corners;
    }

    private static List<Vector> rock(Vector centre, Vector radii, Noise noise) {
        List<Vector> corners = new ArrayList<>();
        for (int i = 0; i < ROCK_CORNERS; i++) {
            Vector out = new Vector(noise.at(i, 0) - 0.5, noise.at(i, 1) - 0.5, noise.at(i, 2) - 0.5).unit();
            corners.add(centre.plus(new Vector(out.x() * radii.x(), out.y() * radii.y(), out.z() * radii.z())));
        }
        return corners;
    }
}
