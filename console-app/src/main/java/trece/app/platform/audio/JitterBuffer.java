package trece.app.platform.audio;

import trece.vm.devices.sound.mix.CubicInterpolation;
import trece.vm.devices.sound.mix.Mixer;

/**
 * Stands between the console, which hands over a frame's sound at a time, and a device, which takes a steady trickle by
 * a clock of its own. It keeps a small cushion by playing a shade faster or slower, and bridges every gap and jump.
 */
final class JitterBuffer {
    /** What should be left when the next frame's sound arrives, so that a frame may be this late: 20 ms. */
    static final int CUSHION = Mixer.RATE * 20 / 1000;

    /** More than this left over is skipped, if it is the rule (34 ms), or at once (70 ms). */
    private static final int MAX_USUAL_BACKLOG = Mixer.RATE * 34 / 1000;

    private static final int MAX_BACKLOG = Mixer.RATE * 70 / 1000;

    /** The most that the pace is changed by: a twelfth of a semitone. */
    private static final double MAX_CORRECTION = 0.005;

    private static final double BACKLOG_SMOOTHING = 0.1;

    /** Steps in the wave and changes of volume are spread over about 3 ms. */
    private static final float GLIDE = 1f / 128;

    /** The points that interpolation needs. */
    private static final int WINDOW = 4;

    private final Side left = new Side();
    private final Side right = new Side();
    private int length;
    private double position;
    private double pace = 1;
    private double usualBacklog = CUSHION;
    private int silenceDue;
    private boolean flowing;
    private float volume = 1;
    private float targetVolume = 1;

    /** One of the two stereo channels. */
    private static final class Side {
        private final short[] points = new short[MAX_BACKLOG + WINDOW + Mixer.MAX_FRAMES];
        private float last;

        /** What is added to the wave after a jump, to go on from where it was; it dwindles to nothing. */
        private float bridge;

        float next(float value, boolean jumped) {
            if (jumped) {
                bridge = last - value;
            }
            bridge = Math.abs(bridge) < GLIDE ? 0 : bridge * (1 - GLIDE);
            last = value + bridge;
            return last;
        }
    }

    synchronized void setVolume(float volume) {
        targetVolume = volume;
    }

    /** Takes up to {@link Mixer#MAX_FRAMES} pairs, and never waits. */
    synchronized void put(short[] samples, int frames) {
        regulate();
        int played = (int) position;
        length -= played;
        position -= played;
        System.arraycopy(left.points, played, left.points, 0, length);
        System.arraycopy(right.points, played, right.points, 0, length);
        for (int i = 0; i < frames; i++, length++) {
            left.points[length] = samples[2 * i];
            right.points[length] = samples[2 * i + 1];
        }
        notifyAll();
    }

    private void regulate() {
        if (isEmpty()) {
            silenceDue = CUSHION;
            usualBacklog = CUSHION;
            return;
        }
        double backlog = length - position + silenceDue;
        usualBacklog += (backlog - usualBacklog) * BACKLOG_SMOOTHING;
        if (backlog > MAX_BACKLOG || usualBacklog > MAX_USUAL_BACKLOG) {
            position = Math.max(position, length - CUSHION);
            silenceDue = 0;
            usualBacklog = CUSHION;
            flowing = false;
        }
        double excess = (usualBacklog - CUSHION) / (CUSHION / 2.0);
        pace = 1 + Math.max(-1, Math.min(excess, 1)) * MAX_CORRECTION;
    }

    synchronized boolean isEmpty() {
        return (int) position + WINDOW > length;
    }

    synchronized void awaitSound() throws InterruptedException {
        while (isEmpty()) {
            wait();
        }
    }

    /** Fills the array with 16-bit little-endian pairs: the sound that is due, or else silence. */
    synchronized void take(byte[] into) {
        for (int at = 0; at < into.length; at += 2 * Short.BYTES) {
            boolean due = silenceDue == 0 && !isEmpty();
            boolean jumped = due != flowing;
            flowing = due;
            volume += Math.max(-GLIDE / 4, Math.min(targetVolume - volume, GLIDE / 4));
            store(into, at, left.next(due ? valueOf(left) : 0, jumped));
            store(into, at + Short.BYTES, right.next(due ? valueOf(right) : 0, jumped));
            position += due ? pace : 0;
            silenceDue = Math.max(0, silenceDue - 1);
        }
    }

    private float valueOf(Side side) {
        int index = (int) position;
        return CubicInterpolation.between(side.points, index, (float) (position - index));
    }

    private void store(byte[] into, int at, float value) {
        int sample = Math.max(Short.MIN_VALUE, Math.min(Math.round(value * volume), Short.MAX_VALUE));
        into[at] = (byte) sample;
        into[at + 1] = (byte) (sample >> 8);
    }
}
