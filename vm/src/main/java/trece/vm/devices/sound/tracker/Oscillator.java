package trece.vm.devices.sound.tracker;

import trece.vm.core.state.StateExchange;
import trece.vm.devices.sound.song.EffectCommand;
import trece.vm.devices.sound.song.Waveform;

/** The wave behind a track's vibrato or its tremolo. */
final class Oscillator {
    private static final int STEPS = 64;

    /** Added to the number of a shape, this makes it run on through new notes. */
    private static final int FREE_RUNNING = 4;

    private static final int MAX_DIGIT = 15;

    private int shape;
    private int speed;
    private int depth;
    private int step;

    void setShape(int shape) {
        this.shape = shape;
    }

    /** Speed x and depth y; a 0 keeps either. */
    void set(int argument) {
        speed = EffectCommand.x(argument) != 0 ? EffectCommand.x(argument) : speed;
        depth = EffectCommand.y(argument) != 0 ? EffectCommand.y(argument) : depth;
    }

    void noteStruck() {
        step = (shape & FREE_RUNNING) == 0 ? 0 : step;
    }

    /** The depth times the wave's height. */
    int value() {
        Waveform wave = switch (shape % FREE_RUNNING) {
            case 0 -> Waveform.SINE;
            case 1 -> Waveform.RISING;
            default -> Waveform.SQUARE;
        };
        return depth * wave.at(step * (Waveform.CYCLE / STEPS));
    }

    void advance() {
        step = (step + speed) % STEPS;
    }

    void exchange(StateExchange state) {
        shape = state.of(shape, 0, MAX_DIGIT);
        speed = state.of(speed, 0, MAX_DIGIT);
        depth = state.of(depth, 0, MAX_DIGIT);
        step = state.of(step, 0, STEPS - 1);
    }
}
