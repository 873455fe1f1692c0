package trece.vm.devices.sound.tracker;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.song.EffectCommand;

/** The multi-retrigger effect: restarts a note at an interval, across rows, and changes its volume each time. */
final class Retrigger {
    private static final int LONGEST_WAIT = 0xF;

    private int ticksWaited;

    /** Restarts the interval, as if {@code ticks} had already passed. */
    void restart(int ticks) {
        ticksWaited = ticks;
    }

    /** Every y ticks, by rule x. */
    void tick(Track track, int argument) {
        if (EffectCommand.y(argument) > 0 && ticksWaited >= EffectCommand.y(argument)) {
            ticksWaited = 0;
            track.retrigger();
            track.volumePan.setVolume(byRule(EffectCommand.x(argument), track.volumePan.volume()));
        }
        ticksWaited = Math.min(ticksWaited + 1, LONGEST_WAIT);
    }

    private static int byRule(int rule, int volume) {
        return switch (rule) {
            case 0x1, 0x2, 0x3, 0x4, 0x5 -> volume - (1 << (rule - 0x1));
            case 0x6 -> volume * 2 / 3;
            case 0x7 -> volume / 2;
            case 0x9, 0xA, 0xB, 0xC, 0xD -> volume + (1 << (rule - 0x9));
            case 0xE -> volume * 3 / 2;
            case 0xF -> volume * 2;
            default -> volume;
        };
    }

    void save(StateWriter out) {
        out.putInt(ticksWaited);
    }

    void load(StateReader in) {
        ticksWaited = in.getInt(0, LONGEST_WAIT);
    }
}
