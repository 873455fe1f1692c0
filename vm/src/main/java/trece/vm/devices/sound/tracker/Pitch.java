package trece.vm.devices.sound.tracker;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.song.PatternCell;
import trece.vm.devices.sound.song.TrackerDialect;
import trece.vm.devices.sound.song.TrackerDialect.Format;
import trece.vm.devices.sound.song.TrackerDialect.Option;

/**
 * A channel's pitch, stored as a period, which falls as the pitch rises. An Amiga period is inversely proportional to
 * the frequency; a linear period changes by the same amount for every semitone.
 */
final class Pitch {
    /** Periods are stored in 64ths of a portamento unit. */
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

    /** The sample rates of middle C: a MOD's comes from the clock of a PAL Amiga, the others' from NTSC's. */
    private static final double PAL_RATE = 8287.14;

    private static final double NTSC_RATE = 8363;

    private static final double LOG_SEMITONE = StrictMath.log(2) / 12;

    private final Format format;
    private final boolean linear;
    private final boolean amigaRange;
    private final double middleRate;

    private int period;
    private int target;
    private int portamentoSpeed;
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

    void setNote(int note, double tuning) {
        period = periodOf(note, tuning);
    }

    void setTarget(int note, double tuning) {
        target = periodOf(note, tuning);
    }

    /** A positive amount lowers the pitch. */
    void slide(int amount) {
        period = amigaRange
                ? clamp(period + amount, AMIGA_HIGHEST, AMIGA_LOWEST)
                : clamp(period + amount, MIN_PERIOD, MAX_PERIOD);
    }

    /** A 0 keeps the last speed. */
    void setPortamentoSpeed(int steps) {
        portamentoSpeed = steps != 0 ? steps : portamentoSpeed;
    }

    void setGlissando(boolean glissando) {
        this.glissando = glissando;
    }

    /** Tone portamento: moves toward the target if {@code moves}. Glissando rounds to semitones of {@code tuning}. */
    void tonePortamento(boolean moves, double tuning) {
        if (target != 0 && moves) {
            period += clamp(target - period, -portamentoSpeed * STEP, portamentoSpeed * STEP);
            // ProTracker clears the target once it is reached.
            target = format == Format.MOD && period == target ? 0 : target;
        }
        if (glissando && period != 0) {
            periodOffset += periodOf((int) Math.round(noteOf(period) - tuning), tuning) - period;
        }
    }

    /** False once a slide has reached the minimum period, where only aliasing would be heard. */
    boolean isAudible() {
        return period > MIN_PERIOD;
    }

    void offsetBy(int amount) {
        periodOffset += amount;
    }

    void raiseBy(int semitones) {
        semitonesUp = semitones;
    }

    /** The sample rate in Hz, with {@code extraOffset} added to the period. */
    double rate(int extraOffset) {
        int effectivePeriod = Math.max(MIN_PERIOD, period + periodOffset + extraOffset);
        if (linear) {
            return middleRate * ratioOf(noteOf(effectivePeriod) - PatternCell.MIDDLE_C + semitonesUp);
        }
        double rate = middleRate * AMIGA_MIDDLE_C / effectivePeriod;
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

    void save(StateWriter out) {
        out.putInt(period);
        out.putInt(target);
        out.putInt(portamentoSpeed);
        out.putBooleanAsInt(glissando);
        out.putInt(periodOffset);
        out.putInt(semitonesUp);
    }

    void load(StateReader in) {
        period = in.getInt(0, MAX_PERIOD);
        target = in.getInt(0, MAX_PERIOD);
        portamentoSpeed = in.getInt(0, 0xFF);
        glissando = in.getBooleanAsInt();
        periodOffset = in.getInt(-MAX_PERIOD, MAX_PERIOD);
        semitonesUp = in.getInt(0, 0xF);
    }
}
