package trece.vm.devices.sound.tracker;

import trece.vm.core.state.StateExchange;
import trece.vm.devices.sound.song.PatternCell;
import trece.vm.devices.sound.song.TrackerDialect;
import trece.vm.devices.sound.song.TrackerDialect.Format;
import trece.vm.devices.sound.song.TrackerDialect.Option;

/**
 * A track's pitch, kept as a period, which falls as the pitch rises. An Amiga period is inverse to the frequency; a
 * linear one has the same number of steps in every semitone.
 */
final class Pitch {
    /** Periods are kept in 64ths of the step that a slide counts in. */
    static final int STEP = 64;

    static final int QUARTER_STEP = STEP / 4;

    /** The Amiga's scale in quarter steps, which is up to 4 cents from equal temperament. */
    private static final int[] MIDDLE_OCTAVE = {1712, 1616, 1524, 1440, 1356, 1280, 1208, 1140, 1076, 1016, 960, 907};

    private static final int AMIGA_MIDDLE_C = 428 * STEP;
    private static final int AMIGA_HIGHEST = 113 * STEP;
    private static final int AMIGA_LOWEST = 856 * STEP;
    private static final int LINEAR_SEMITONE = 16 * STEP;
    private static final int LINEAR_MIDDLE_C = 72 * LINEAR_SEMITONE;
    private static final int MIN_PERIOD = QUARTER_STEP;
    private static final int MAX_PERIOD = 8192 * STEP;

    /** Points a second at middle C: a MOD's comes from the clock of a PAL Amiga, the others' from NTSC's. */
    private static final double PAL_RATE = 8287.14;

    private static final double NTSC_RATE = 8363;

    private static final double LOG_SEMITONE = StrictMath.log(2) / 12;

    private final Format format;
    private final boolean linear;
    private final boolean amigaRange;
    private final double middleRate;

    private int period;
    private int target;
    private int glideSpeed;
    private boolean glissando;

    /** These two last for one tick. */
    private int periodOffset;

    private int semitonesUp;

    Pitch(TrackerDialect dialect) {
        format = dialect.format();
        linear = dialect.has(Option.LINEAR_PITCH);
        amigaRange = dialect.has(Option.AMIGA_RANGE);
        middleRate = dialect.is(Format.MOD) ? PAL_RATE : NTSC_RATE;
    }

    void startTick() {
        periodOffset = 0;
        semitonesUp = 0;
    }

    void strike(int note, double tuning) {
        period = periodOf(note, tuning);
    }

    void aimAt(int note, double tuning) {
        target = periodOf(note, tuning);
    }

    /** A positive amount lowers the pitch. */
    void slide(int amount) {
        period = amigaRange
                ? clamp(period + amount, AMIGA_HIGHEST, AMIGA_LOWEST)
                : clamp(period + amount, MIN_PERIOD, MAX_PERIOD);
    }

    /** A 0 keeps the last speed. */
    void setGlideSpeed(int steps) {
        glideSpeed = steps != 0 ? steps : glideSpeed;
    }

    void setGlissando(boolean glissando) {
        this.glissando = glissando;
    }

    /** Moves towards the target, if {@code moves}; the tuning says where the whole semitones lie. */
    void glide(boolean moves, double tuning) {
        if (target != 0 && moves) {
            period += clamp(target - period, -glideSpeed * STEP, glideSpeed * STEP);
            // ProTracker forgets a target that it has reached.
            target = format == Format.MOD && period == target ? 0 : target;
        }
        if (glissando && period != 0) {
            periodOffset += periodOf((int) Math.round(noteOf(period) - tuning), tuning) - period;
        }
    }

    /** A slide that has run off the top would only be heard as aliasing. */
    boolean isAudible() {
        return period > MIN_PERIOD;
    }

    void offsetBy(int amount) {
        periodOffset += amount;
    }

    void raiseBy(int semitones) {
        semitonesUp = semitones;
    }

    /** Points a second, with the period offset by so much more. */
    double rate(int extraOffset) {
        int heard = Math.max(MIN_PERIOD, period + periodOffset + extraOffset);
        if (linear) {
            return middleRate * ratioOf(noteOf(heard) - PatternCell.MIDDLE_C + semitonesUp);
        }
        double rate = middleRate * AMIGA_MIDDLE_C / heard;
        return semitonesUp == 0 ? rate : rate * ratioOf(semitonesUp);
    }

    /** ProTracker's periods are whole steps and Scream Tracker's whole quarters, which detunes their high notes. */
    private int periodOf(int note, double tuning) {
        double semitones = note + tuning - PatternCell.MIDDLE_C;
        double exact = switch (format) {
            case MOD -> Math.floor(tabledPeriod(note, tuning) / STEP + 0.5) * STEP;
            case S3M -> Math.floor(tabledPeriod(note, tuning) / QUARTER_STEP + 1e-9) * QUARTER_STEP;
            case XM -> linear ? LINEAR_MIDDLE_C - semitones * LINEAR_SEMITONE : AMIGA_MIDDLE_C / ratioOf(semitones);
        };
        return clamp((int) Math.rint(exact), MIN_PERIOD, MAX_PERIOD);
    }

    private static double tabledPeriod(int note, double tuning) {
        int octavesDown = PatternCell.MIDDLE_C / 12 - Math.floorDiv(note, 12);
        return Math.scalb(MIDDLE_OCTAVE[Math.floorMod(note, 12)] * QUARTER_STEP / ratioOf(tuning), octavesDown);
    }

    private double noteOf(int somePeriod) {
        if (linear) {
            return PatternCell.MIDDLE_C + (double) (LINEAR_MIDDLE_C - somePeriod) / LINEAR_SEMITONE;
        }
        return PatternCell.MIDDLE_C + StrictMath.log((double) AMIGA_MIDDLE_C / somePeriod) / LOG_SEMITONE;
    }

    /** Not {@code StrictMath.pow}, which allocates. */
    private static double ratioOf(double semitones) {
        return StrictMath.exp(semitones * LOG_SEMITONE);
    }

    private static int clamp(int value, int min, int max) {
        return Math.max(min, Math.min(value, max));
    }

    void exchange(StateExchange state) {
        period = state.of(period, 0, MAX_PERIOD);
        target = state.of(target, 0, MAX_PERIOD);
        glideSpeed = state.of(glideSpeed, 0, 0xFF);
        glissando = state.of(glissando);
        periodOffset = state.of(periodOffset, -MAX_PERIOD, MAX_PERIOD);
        semitonesUp = state.of(semitonesUp, 0, 0xF);
    }
}
