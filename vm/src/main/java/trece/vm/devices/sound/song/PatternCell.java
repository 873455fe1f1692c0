package trece.vm.devices.sound.song;

/**
 * The note and effects of one channel on one row.
 *
 * @param note in semitones from C-0, or one of the negative constants
 * @param instrument from 1, or 0 for none
 * @param volume the volume column, which is applied before the effect column
 */
public record PatternCell(int note, int instrument, EffectCommand volume, EffectCommand effect) {
    public static final int NO_NOTE = -1;
    public static final int KEY_OFF = -2;
    public static final int CUT = -3;

    /** C-4, at which a sample plays at its own rate. */
    public static final int MIDDLE_C = 48;

    public static final int NOTES = 120;

    public static final PatternCell EMPTY = new PatternCell(NO_NOTE, 0, EffectCommand.NONE, EffectCommand.NONE);

    public boolean hasNote() {
        return note >= 0;
    }

    /** Whether its note is the target of a tone portamento instead of being triggered. */
    public boolean hasTonePortamento() {
        return volume.is(Effect.TONE_PORTAMENTO)
                || effect.is(Effect.TONE_PORTAMENTO)
                || effect.is(Effect.TONE_PORTAMENTO_AND_VOLUME_SLIDE);
    }
}
