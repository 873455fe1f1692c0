package trece.vm.devices.sound.song;

import java.util.List;

/**
 * A piecewise linear envelope with values in 0..64. The components other than the points are ticks, or {@link #NEVER}.
 *
 * @param sustain where it waits while the key is held
 */
public record Envelope(List<Point> points, int sustain, int loopStart, int loopEnd) {
    public static final int NEVER = -1;
    public static final int TOP = 64;
    public static final int MAX_TICK = 0xFFFF;

    public static final Envelope NONE = new Envelope(List.of(), NEVER, NEVER, NEVER);

    public record Point(int tick, int value) {}

    public boolean exists() {
        return !points.isEmpty();
    }

    public float valueAt(int tick) {
        Point from = points.get(0);
        for (int i = 1; i < points.size() && tick > from.tick(); i++) {
            Point to = points.get(i);
            if (tick < to.tick()) {
                return from.value()
                        + (float) (to.value() - from.value()) * (tick - from.tick()) / (to.tick() - from.tick());
            }
            from = to;
        }
        return from.value();
    }

    /** The tick after this one. A loop that ends at the sustain point is left once the key is up. */
    public int after(int tick, boolean keyHeld) {
        int next = keyHeld && tick == sustain ? tick : Math.min(tick + 1, MAX_TICK);
        return next == loopEnd && (keyHeld || sustain != loopEnd) ? loopStart : next;
    }
}
