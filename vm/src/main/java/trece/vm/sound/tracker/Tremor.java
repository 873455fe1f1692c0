package trece.vm.sound.tracker;

import trece.vm.sound.mix.StateExchange;
import trece.vm.sound.song.Command;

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
            ticksLeft = resting ? Command.y(argument) : Command.x(argument);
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
