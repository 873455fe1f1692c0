package trece.roms.studio.audio;

import java.util.Arrays;
import java.util.List;
import trece.roms.studio.script.Block;
import trece.roms.studio.script.Line;

/**
 * An instrument: a sample, and the script line with its playing options.
 *
 * @param loop how many samples at the end repeat; 0 for a drum
 * @param transpose semitones that bring the sample to pitch
 */
record VoiceDefinition(Line settings, List<Double> samples, int loop, int transpose) {
    /** Samples in one cycle of a tone. At a tracker's 8363 Hz that is {@code c3}, an octave under middle C. */
    private static final int CYCLE = 64;

    /** A second oscillator gains one cycle in this many, which is 14 cents. */
    private static final int CHORUS_CYCLES = 120;

    /** Semitones from 8363 Hz to the synthesiser's rate. */
    private static final int DRUM_TRANSPOSE = 17;

    static VoiceDefinition drum(Block block) {
        return new VoiceDefinition(block.head(), listOf(Synth.render(block)), 0, DRUM_TRANSPOSE);
    }

    /** Adds up the {@code harmonics} of a wave, which dull from one {@code bright}ness to another and then loop. */
    static VoiceDefinition tone(Line line) {
        double[] harmonics = harmonics(line);
        double[] bright = line.numbers("bright", 8, 8);
        boolean chorus = line.has("chorus");
        int attack = line.whole("cycles", 1) * CYCLE;
        int loop = CYCLE * (chorus ? CHORUS_CYCLES : 1);
        double[] samples = new double[attack + loop];
        for (int i = 0; i < samples.length; i++) {
            double fresh = Math.max(0, 1 - (double) i / attack);
            double cutoff = bright[1] + (bright[0] - bright[1]) * fresh * fresh;
            double angle = 2 * Math.PI * i / CYCLE;
            for (int n = 1; n <= harmonics.length; n++) {
                double second = chorus ? 0.6 * StrictMath.sin(n * angle * (1 + 1.0 / CHORUS_CYCLES) + n) : 0;
                samples[i] += harmonics[n - 1] * (StrictMath.sin(n * angle) + second) / (1 + n * n / (cutoff * cutoff));
            }
        }
        return new VoiceDefinition(line, listOf(Synth.normalised(samples, 1)), loop, 0);
    }

    private static double[] harmonics(Line line) {
        double[] strengths = new double[line.whole("top", 14)];
        double duty = line.number("duty", 0);
        for (int n = 1; n <= strengths.length; n++) {
            strengths[n - 1] = (duty == 0 ? 1 : StrictMath.sin(Math.PI * n * duty)) / n;
        }
        return line.numbers("harmonics", strengths);
    }

    private static List<Double> listOf(double[] samples) {
        return Arrays.stream(samples).boxed().toList();
    }

    String name() {
        return settings.word(0);
    }

    boolean isDrum() {
        return loop == 0;
    }
}
