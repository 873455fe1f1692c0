package trece.vm.devices.sound.tracker;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.song.EffectCommand;
import trece.vm.devices.sound.song.Waveform;

/** The low-frequency oscillator of a channel's vibrato or tremolo. */
final class Oscillator {
    private static final int STEPS = 64;

    /** If this bit of the shape is set, a new note does not reset the phase. */
    private static final int FREE_RUNNING = 4;

    private static final int MAX_DIGIT = 15;

    private int shape;
    private int speed;
    private int depth;
    private int step;

    void setShape(int shape) {
        this.shape = shape;
    }

    /** Speed x and depth y; a 0 keeps the previous value. */
    void set(int argument) {
        speed = EffectCommand.x(argument) != 0 ? EffectCommand.x(argument) : speed;
        depth = EffectCommand.y(argument) != 0 ? EffectCommand.y(argument) : depth;
    }

    void noteTriggered() {
        step = (shape & FREE_RUNNING) == 0 ? 0 : step;
    }

    /** The depth times the waveform's current value. */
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

    void save(StateWriter out) {
        out.putInt(shape);
        out.putInt(speed);
        out.putInt(depth);
        out.putInt(step);
    }

    void load(StateReader in) {
        shape = in.getInt(0, MAX_DIGIT);
        speed = in.getInt(0, MAX_DIGIT);
        depth = in.getInt(0, MAX_DIGIT);
        step = in.getInt(0, STEPS - 1);
    }
}
