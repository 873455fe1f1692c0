package trece.vm.devices.sound;

import java.util.Arrays;

/** One channel of recorded audio, with measurements of it. */
final class Recording {
    static final int RATE = 44_100;

    private final short[] samples;

    Recording(short[] samples) {
        this.samples = samples;
    }

    Recording between(double fromSeconds, double toSeconds) {
        return new Recording(Arrays.copyOfRange(samples, (int) (fromSeconds * RATE), (int) (toSeconds * RATE)));
    }

    /** The frequency, measured from the first to the last rising zero crossing. */
    double hertz() {
        double first = 0;
        double last = 0;
        int crossings = 0;
        for (int i = 1; i < samples.length; i++) {
            if (samples[i - 1] < 0 && samples[i] >= 0) {
                last = i - (double) samples[i] / (samples[i] - samples[i - 1]);
                first = crossings++ == 0 ? last : first;
            }
        }
        return crossings < 2 ? 0 : (crossings - 1) * RATE / (last - first);
    }

    int peak() {
        int peak = 0;
        for (short point : samples) {
            peak = Math.max(peak, Math.abs(point));
        }
        return peak;
    }

    /** The time of the last sample above the noise floor. */
    double secondsHeard() {
        int end = samples.length;
        while (end > 0 && Math.abs(samples[end - 1]) < 200) {
            end--;
        }
        return (double) end / RATE;
    }

    /** The greatest difference between consecutive samples, which detects clicks. */
    int steepestStep() {
        int steepest = 0;
        for (int i = 1; i < samples.length; i++) {
            steepest = Math.max(steepest, Math.abs(samples[i] - samples[i - 1]));
        }
        return steepest;
    }

    short[] samples() {
        return samples;
    }
}
