package trece.vm.devices.sound.tracker;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.song.EffectCommand;

/** The tremor effect, which switches a channel on and off. */
final class Tremor {
    private boolean resting;
    private boolean started;
    private int ticksLeft;

    /** On for x + 1 ticks and off for y + 1. */
    void advance(int argument) {
        if (ticksLeft > 0) {
            ticksLeft--;
        } else {
            resting = started && !resting;
            started = true;
            ticksLeft = resting ? EffectCommand.y(argument) : EffectCommand.x(argument);
        }
    }

    boolean isResting() {
        return resting;
    }

    void save(StateWriter out) {
        out.putBooleanAsInt(started);
        out.putBooleanAsInt(resting);
        out.putInt(ticksLeft);
    }

    void load(StateReader in) {
        started = in.getBooleanAsInt();
        resting = in.getBooleanAsInt();
        ticksLeft = in.getInt(0, 0xF);
    }
}
