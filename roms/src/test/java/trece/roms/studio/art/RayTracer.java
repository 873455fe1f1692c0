package trece.roms.studio.art;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.roms.studio.art.Solid.Hit;
import trece.roms.studio.art.SolidModel.Part;
import trece.roms.studio.script.Line;

/** Ray-traces a model into a sprite, without perspective, lit from the top left. */
final class RayTracer {
    private static final Vector X = new Vector(1, 0, 0);
    private static final Vector Y = new Vector(0, 1, 0);
    private static final Vector Z = new Vector(0, 0, 1);
    private static final Vector LIGHT = new Vector(-0.42, 0.74, 0.53).unit();

    /** Where in a pixel its four rays go. */
    private static final double[][] SAMPLES = {{0.37, 0.13}, {0.87, 0.37}, {0.63, 0.87}, {0.13, 0.63}};

    private record Sample(Part part, double brightness) {}

    private final SolidModel model;
    private final Vector right;
    private final Vector up;
    private final Vector toEye;
    private final Vector toLight;
    private final Vector halfway;

    private RayTracer(SolidModel model, Line line) {
        this.model = model;
        double scale = line.number("scale", 1);
        right = inModel(X, line).times(1 / scale);
        up = inModel(Y, line).times(1 / scale);
        toEye = inModel(Z, line);
        toLight = inModel(LIGHT, line);
        halfway = toEye.plus(toLight).unit();
    }

    /** Paints the model, turned by roll, pitch, yaw and tilt in that order. Its {@code paint} parts take that ramp. */
    static void shoot(SolidModel model, ArtCanvas canvas, Line line, Colours colours) {
        RayTracer camera = new RayTracer(model, line);
        double[] at = line.numbers("at", canvas.width / 2.0, canvas.height / 2.0);
        String paint = line.option("paint").orElse("red");
        double tone = line.number("tone", 0);
        canvas.paint((x, y) -> {
            Sample pixel = camera.pixel(x - at[0], y - at[1]);
            if (pixel == null) {
                return 0;
            }
            String ramp = pixel.part.ramp();
            return colours.ramp(line, ramp.equals("paint") ? paint : ramp).shade(pixel.brightness + tone);
        });
    }

    private static Vector inModel(Vector seen, Line line) {
        return seen.turned(X, -line.number("tilt", 0))
                .turned(Y, -line.number("yaw", 0))
                .turned(Z, -line.number("pitch", 0))
                .turned(X, -line.number("roll", 0));
    }

    private @Nullable Sample pixel(double x, double y) {
        Vector middle = right.times(x + 0.5).minus(up.times(y + 0.5));
        List<Part> near = new ArrayList<>();
        for (Part part : model.parts()) {
            if (part.solid().isNear(middle, toEye, right.length())) {
                near.add(part);
            }
        }
        return near.isEmpty() ? null : commonest(samples(near, x, y));
    }

    private List<Sample> samples(List<Part> near, double x, double y) {
        List<Sample> samples = new ArrayList<>();
        for (double[] offset : SAMPLES) {
            Sample sample = trace(near, right.times(x + offset[0]).minus(up.times(y + offset[1])));
            if (sample != null) {
                samples.add(sample);
            }
        }
        return samples;
    }

    /** Takes the ramp that most rays meet, at their mean brightness; null if under half of them meet anything. */
    private static @Nullable Sample commonest(List<Sample> samples) {
        Sample best = null;
        int most = 0;
        for (Sample sample : samples) {
            int count = 0;
            double sum = 0;
            for (Sample other : samples) {
                if (other.part.ramp().equals(sample.part.ramp())) {
                    count++;
                    sum += other.brightness;
                }
            }
            if (count > most) {
                most = count;
                best = new Sample(sample.part, sum / count);
            }
        }
        return samples.size() * 2 < SAMPLES.length ? null : best;
    }

    private @Nullable Sample trace(List<Part> parts, Vector origin) {
        Vector direction = toEye.times(-1);
        Hit nearest = null;
        Part met = null;
        for (Part part : parts) {
            Hit hit = part.solid().hit(origin, direction);
            if (hit != null && (nearest == null || hit.distance() < nearest.distance())) {
                nearest = hit;
                met = part;
            }
        }
        if (nearest == null || met == null) {
            return null;
        }
        Vector normal = nearest.normal();
        Vector point = origin.plus(direction.times(nearest.distance()));
        double facing = normal.dot(toEye);
        return new Sample(met, met.tone() + (met.glows() ? 0.5 + 0.45 * facing * facing : lit(point, normal)));
    }

    private double lit(Vector point, Vector normal) {
        double diffuse = normal.dot(toLight);
        double ambient = 0.2 + 0.12 * normal.dot(toEye) + 0.1 * diffuse;
        if (diffuse <= 0) {
            return ambient;
        }
        if (isShadowed(point)) {
            return ambient + 0.1 * diffuse;
        }
        return ambient + 0.42 * diffuse + 0.25 * StrictMath.pow(Math.max(0, normal.dot(halfway)), 24);
    }

    private boolean isShadowed(Vector point) {
        for (Part part : model.parts()) {
            Hit hit = part.solid().isNear(point, toLight, 0) ? part.solid().hit(point, toLight) : null;
            if (hit != null && hit.distance() > 0.01) {
                return true;
            }
        }
        return false;
    }
}
