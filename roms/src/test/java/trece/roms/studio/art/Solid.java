package trece.roms.studio.art;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A convex shape that rays can hit. */
sealed interface Solid {
    /** How far along a ray a surface is, and which way it faces. */
    record Hit(double distance, Vector normal) {}

    /** Returns where the line through {@code origin} enters the shape, or null if it misses. */
    @Nullable
    Hit hit(Vector origin, Vector direction);

    /** The centre of a sphere around it. */
    Vector centre();

    double radius();

    /** Whether a line passes within some margin of that sphere: a cheap way to reject most rays. */
    default boolean isNear(Vector origin, Vector direction, double margin) {
        Vector miss = centre().minus(origin).cross(direction);
        return miss.dot(miss) <= (radius() + margin) * (radius() + margin);
    }

    /** An ellipsoid. */
    record Ball(Vector centre, Vector radii) implements Solid {
        @Override
        public double radius() {
            return Math.max(radii.x(), Math.max(radii.y(), radii.z()));
        }

        @Override
        public @Nullable Hit hit(Vector origin, Vector direction) {
            Vector from = origin.minus(centre).over(radii);
            Vector along = direction.over(radii);
            double a = along.dot(along);
            double b = from.dot(along);
            double discriminant = b * b - a * (from.dot(from) - 1);
            if (discriminant < 0) {
                return null;
            }
            double distance = (-b - Math.sqrt(discriminant)) / a;
            return new Hit(
                    distance, from.plus(along.times(distance)).over(radii).unit());
        }
    }

    /** The points {@code p} with {@code normal . p == offset}. */
    record Face(Vector normal, double offset) {}

    /** A polyhedron. */
    record Hull(List<Face> faces, Vector centre, double radius) implements Solid {
        private static final double TOLERANCE = 1e-6;

        /** Returns the smallest convex polyhedron that holds the points. */
        static Hull around(List<Vector> points) {
            Vector centre = points.stream().reduce(Vector.of(0), Vector::plus).times(1.0 / points.size());
            List<Face> faces = new ArrayList<>();
            for (int i = 0; i < points.size(); i++) {
                for (int j = 0; j < i; j++) {
                    for (int k = 0; k < j; k++) {
                        Vector corner = points.get(i);
                        Vector normal =
                                points.get(j).minus(corner).cross(points.get(k).minus(corner));
                        if (normal.length() > TOLERANCE) {
                            normal = normal.unit().times(normal.dot(corner.minus(centre)) < 0 ? -1 : 1);
                            addIfOutermost(new Face(normal, normal.dot(corner)), points, faces);
                        }
                    }
                }
            }
            double radius = points.stream()
                    .mapToDouble(point -> point.minus(centre).length())
                    .max()
                    .orElseThrow();
            return new Hull(faces, centre, radius);
        }

        private static void addIfOutermost(Face face, List<Vector> points, List<Face> faces) {
            if (points.stream().allMatch(point -> face.normal.dot(point) < face.offset + TOLERANCE)
                    && faces.stream().noneMatch(known -> known.normal.dot(face.normal) > 1 - TOLERANCE)) {
                faces.add(face);
            }
        }

        @Override
        public @Nullable Hit hit(Vector origin, Vector direction) {
            double entry = Double.NEGATIVE_INFINITY;
            double exit = Double.POSITIVE_INFINITY;
            Vector normal = direction;
            for (Face face : faces) {
                double approach = face.normal.dot(direction);
                double distance = (face.offset - face.normal.dot(origin)) / approach;
                if (approach == 0) {
                    if (face.normal.dot(origin) > face.offset) {
                        return null;
                    }
                } else if (approach > 0) {
                    exit = Math.min(exit, distance);
                } else if (distance > entry) {
                    entry = distance;
                    normal = face.normal;
                }
            }
            return entry < exit ? new Hit(entry, normal) : null;
        }
    }
}
