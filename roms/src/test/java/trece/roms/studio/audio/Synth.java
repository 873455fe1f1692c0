package trece.roms.studio.audio;

import java.util.Arrays;
import java.util.Random;
import trece.roms.studio.script.Block;
import trece.roms.studio.script.Line;

/** Makes a sound effect or a drum by adding up layers, each a wave that glides, is filtered and dies away. */
final class Synth {
    static final int RATE = 22050;

    /** Samples over which a layer fades in, so that it starts without a click. */
    private static final double ONSET = 24;

    private Synth() {}

    /** Returns the samples of a block, scaled so that the loudest is its {@code peak}. */
    static double[] render(Block block) {
        double[] mix = new double[0];
        for (Line line : block.body()) {
            double[] layer = layer(line);
            int start = (int) (line.number("start", 0) * RATE);
            mix = Arrays.copyOf(mix, Math.max(mix.length, start + layer.length));
            for (int i = 0; i < layer.length; i++) {
                mix[start + i] += layer[i];
            }
        }
        return normalised(mix, block.head().number("peak", 1));
    }

    static double[] normalised(double[] samples, double peak) {
        double loudest = Arrays.stream(samples).map(Math::abs).max().orElseThrow();
        return Arrays.stream(samples).map(sample -> sample * peak / loudest).toArray();
    }

    private static double[] layer(Line line) {
        double[] samples = new double[(int) (line.number("time", 0.2) * RATE)];
        double[] steps = line.option("notes")
                .map(notes -> Arrays.stream(notes.split(",", -1))
                        .mapToDouble(note -> NoteNames.hertz(NoteNames.of(note, line)))
                        .toArray())
                .orElse(new double[0]);
        double[] hertz = line.numbers("hz", RATE);
        double[] low = line.numbers("low", 9000);
        double highPass = smoothing(line.number("high", 20));
        double decay = line.number("decay", 1);
        double level = line.number("level", 1);
        Oscillator oscillator = new Oscillator(line.verb());
        double muffled = 0;
        double rumble = 0;
        for (int i = 0; i < samples.length; i++) {
            double age = (double) i / samples.length;
            double wave = oscillator.next(steps.length > 0 ? steps[(int) (age * steps.length)] : glide(hertz, age));
            muffled += (wave - muffled) * smoothing(glide(low, age));
            rumble += (muffled - rumble) * highPass;
            double onset = decay == 0 ? 1 : Math.min(1, i / ONSET);
            samples[i] = (muffled - rumble) * level * onset * StrictMath.pow(1 - age, decay);
        }
        return samples;
    }

    /** Interpolates through some frequencies on a logarithmic scale. */
    private static double glide(double[] stops, double age) {
        double position = age * (stops.length - 1);
        int stop = (int) position;
        return stops.length == 1
                ? stops[0]
                : stops[stop] * StrictMath.pow(stops[stop + 1] / stops[stop], position - stop);
    }

    /** The coefficient of a one-pole filter with that cut-off. */
    private static double smoothing(double hertz) {
        return 1 - StrictMath.exp(-2 * Math.PI * hertz / RATE);
    }

    private static final class Oscillator {
        private final String shape;
        private final Random random = new Random(13);
        private double phase;
        private double held;

        Oscillator(String shape) {
            this.shape = shape;
        }

        double next(double hertz) {
            phase += hertz / RATE;
            if (phase >= 1) {
                phase %= 1;
                held = random.nextDouble() * 2 - 1;
            }
            return switch (shape) {
                case "sine" -> StrictMath.sin(2 * Math.PI * phase);
                case "triangle" -> 4 * Math.abs(phase - 0.5) - 1;
                case "saw" -> 2 * phase - 1;
                case "square" -> phase < 0.5 ? 1 : -1;
                case "pulse" -> phase < 0.25 ? 1.5 : -0.5;
                case "noise" -> held;
                default -> throw new IllegalArgumentException("no wave is called " + shape);
            };
        }
    }
}
