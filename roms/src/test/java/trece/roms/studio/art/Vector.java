package trece.roms.studio.art;

/** A point or direction of a model: x to the right, y up, z toward the viewer. */
record Vector(double x, double y, double z) {
    /** Makes one from three numbers, or from one for all three. */
    static Vector of(double... values) {
        return values.length == 1
                ? new Vector(values[0], values[0], values[0])
                : new Vector(values[0], values[1], values[2]);
    }

    Vector plus(Vector other) {
        return new Vector(x + other.x, y + other.y, z + other.z);
    }

    Vector minus(Vector other) {
        return new Vector(x - other.x, y - other.y, z - other.z);
    }

    Vector times(double factor) {
        return new Vector(x * factor, y * factor, z * factor);
    }

    Vector over(Vector divisors) {
        return new Vector(x / divisors.x, y / divisors.y, z / divisors.z);
    }

    double dot(Vector other) {
        return x * other.x + y * other.y + z * other.z;
    }

    Vector cross(Vector other) {
        return new Vector(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    Vector unit() {
        return times(1 / length());
    }

    Vector mirrored() {
        return new Vector(x, y, -z);
    }

    /** Turns it anticlockwise about an axis of length 1. */
    Vector turned(Vector axis, double degrees) {
        double cos = StrictMath.cos(Math.toRadians(degrees));
        double sin = StrictMath.sin(Math.toRadians(degrees));
        return times(cos).plus(axis.cross(this).times(sin)).plus(axis.times(axis.dot(this) * (1 - cos)));
    }
}
