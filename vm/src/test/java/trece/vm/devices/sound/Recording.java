package trece.vm.devices.sound;

import java.util.Arrays;

/** One side of what a console played, and what can be measured of it. */
final class Recording {
    static final int RATE = 44_100;

    private final short[] points;

    Recording(short[] points) {
        this.points = points;
    }

    Recording between(double fromSeconds, double toSeconds) {
        return new Recording(Arrays.copyOfRange(points, (int) (fromSeconds * RATE), (int) (toSeconds * RATE)));
    }

    /** From the first to the last rising crossing of zero. */
    double hertz() {
        double first = 0;
        double last = 0;
        int crossings = 0;
        for (int i = 1; i < points.length; i++) {
            if (points[i - 1] < 0 && points[i] >= 0) {
                last = i - (double) points[i] / (points[i] - points[i - 1]);
                first = crossings++ == 0 ? last : first;
            }
        }
        return crossings < 2 ? 0 : (crossings - 1) * RATE / (last - first);
    }

    int peak() {
        int peak = 0;
        for (short point : points) {
            peak = Math.max(peak, Math.abs(point));
        }
        return peak;
    }

    /** When it last rises above a hiss. */
    double secondsHeard() {
        int end = points.length;
        while (end > 0 && Math.abs(points[end - 1]) < 200) {
            end--;
        }
        return (double) end / RATE;
    }

    /** The greatest difference between neighbours, which is what a click is. */
    int steepestStep() {
        int steepest = 0;
        for (int i = 1; i < points.length; i++) {
            steepest = Math.max(steepest, Math.abs(points[i] - points[i - 1]));
        }
        return steepest;
    }

    short[] points() {
        return points;
    }
}
