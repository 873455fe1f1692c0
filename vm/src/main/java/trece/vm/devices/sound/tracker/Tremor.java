package trece.vm.devices.sound.tracker;

import trece.vm.core.state.StateExchange;
import trece.vm.devices.sound.song.EffectCommand;

/** Switches a track on and off. */
final class Tremor {
    private boolean resting;
    private boolean started;
    private int ticksLeft;

    /** It sounds for x + 1 ticks and rests for y + 1. */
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

    void exchange(StateExchange state) {
        started = state.of(started);
        resting = state.of(resting);
        ticksLeft = state.of(ticksLeft, 0, 0xF);
    }
}
