package trece.app.platform.audio;

import trece.vm.devices.sound.mix.CubicInterpolation;
import trece.vm.devices.sound.mix.Mixer;

/**
 * Buffers sound between the console, which produces a frame's samples at a time, and the device, which consumes them
 * steadily on its own clock. It holds a small backlog by resampling slightly faster or slower, and smooths the
 * discontinuity at each underrun or skip so that it does not click.
 */
final class JitterBuffer {
    /** The backlog to aim for when a frame's samples arrive, which is how late a frame may be: 20 ms. */
    static final int TARGET_BACKLOG = Mixer.RATE * 20 / 1000;

    /** Samples are skipped when the backlog exceeds 34 ms on average, or 70 ms once. */
    private static final int MAX_AVERAGE_BACKLOG = Mixer.RATE * 34 / 1000;

    private static final int MAX_BACKLOG = Mixer.RATE * 70 / 1000;

    /** The largest change of playback rate: a twelfth of a semitone. */
    private static final double MAX_CORRECTION = 0.005;

    private static final double BACKLOG_SMOOTHING = 0.1;

    /** Discontinuities and volume changes are spread over about 3 ms. */
    private static final float RAMP_STEP = 1f / 128;

    /** The number of samples that cubic interpolation needs. */
    private static final int WINDOW = 4;

    private final StereoChannel left = new StereoChannel();
    private final StereoChannel right = new StereoChannel();
    private int length;
    private double position;
    private double rate = 1;
    private double averageBacklog = TARGET_BACKLOG;
    private int silenceRemaining;
    private boolean playing;
    private float volume = 1;
    private float targetVolume = 1;

    /** One of the two stereo channels. */
    private static final class StereoChannel {
        private final short[] buffer = new short[MAX_BACKLOG + WINDOW + Mixer.MAX_FRAMES];
        private float last;

        /** An offset that cancels a discontinuity and then decays to zero. */
        private float declickOffset;

        float next(float value, boolean jumped) {
            if (jumped) {
                declickOffset = last - value;
            }
            declickOffset = Math.abs(declickOffset) < RAMP_STEP ? 0 : declickOffset * (1 - RAMP_STEP);
            last = value + declickOffset;
            return last;
        }
    }

    synchronized void setVolume(float volume) {
        targetVolume = volume;
    }

    /** Adds up to {@link Mixer#MAX_FRAMES} stereo frames, without blocking. */
    synchronized void put(short[] samples, int frames) {
        adjustRate();
        int played = (int) position;
        length -= played;
        position -= played;
        System.arraycopy(left.buffer, played, left.buffer, 0, length);
        System.arraycopy(right.buffer, played, right.buffer, 0, length);
        for (int i = 0; i < frames; i++, length++) {
            left.buffer[length] = samples[2 * i];
            right.buffer[length] = samples[2 * i + 1];
        }
        notifyAll();
    }

    private void adjustRate() {
        if (isEmpty()) {
            silenceRemaining = TARGET_BACKLOG;
            averageBacklog = TARGET_BACKLOG;
            return;
        }
        double backlog = length - position + silenceRemaining;
        averageBacklog += (backlog - averageBacklog) * BACKLOG_SMOOTHING;
        if (backlog > MAX_BACKLOG || averageBacklog > MAX_AVERAGE_BACKLOG) {
            position = Math.max(position, length - TARGET_BACKLOG);
            silenceRemaining = 0;
            averageBacklog = TARGET_BACKLOG;
            playing = false;
        }
        double excess = (averageBacklog - TARGET_BACKLOG) / (TARGET_BACKLOG / 2.0);
        rate = 1 + Math.max(-1, Math.min(excess, 1)) * MAX_CORRECTION;
    }

    synchronized boolean isEmpty() {
        return (int) position + WINDOW > length;
    }

    synchronized void awaitSound() throws InterruptedException {
        while (isEmpty()) {
            wait();
        }
    }

    /** Fills the array with 16-bit little-endian stereo frames: buffered sound, or silence if there is none. */
    synchronized void take(byte[] into) {
        for (int at = 0; at < into.length; at += 2 * Short.BYTES) {
            boolean audible = silenceRemaining == 0 && !isEmpty();
            boolean jumped = audible != playing;
            playing = audible;
            volume += Math.max(-RAMP_STEP / 4, Math.min(targetVolume - volume, RAMP_STEP / 4));
            store(into, at, left.next(audible ? valueOf(left) : 0, jumped));
            store(into, at + Short.BYTES, right.next(audible ? valueOf(right) : 0, jumped));
            position += audible ? rate : 0;
            silenceRemaining = Math.max(0, silenceRemaining - 1);
        }
    }

    private float valueOf(StereoChannel channel) {
        int index = (int) position;
        return CubicInterpolation.between(channel.buffer, index, (float) (position - index));
    }

    private void store(byte[] into, int at, float value) {
        int sample = Math.max(Short.MIN_VALUE, Math.min(Math.round(value * volume), Short.MAX_VALUE));
        into[at] = (byte) sample;
        into[at + 1] = (byte) (sample >> 8);
    }
}
