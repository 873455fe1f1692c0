package trece.vm.devices.sound.song;

/**
 * The effects of all three formats. If an effect has a memory slot, an argument of 0 means the last argument stored in
 * that slot. Save states hold the slots by these numbers.
 */
public enum Effect {
    NONE,

    /** Plays the note, then x and then y semitones above it, a tick each. */
    ARPEGGIO(1),
    PORTAMENTO_UP(2),
    PORTAMENTO_DOWN(3),
    FINE_PORTAMENTO_UP(4),
    FINE_PORTAMENTO_DOWN(5),
    EXTRA_FINE_PORTAMENTO_UP(6),
    EXTRA_FINE_PORTAMENTO_DOWN(7),
    /** S3M's portamento: fine by y if x is 15, and extra fine if x is 14. */
    S3M_PORTAMENTO_UP(2),
    S3M_PORTAMENTO_DOWN(2),
    /** Slides the pitch toward the cell's note. */
    TONE_PORTAMENTO,
    /** Sets whether tone portamento moves in whole semitones. */
    GLISSANDO,
    /** Speed x and depth y; a 0 keeps the previous value. */
    VIBRATO,
    FINE_VIBRATO,
    VIBRATO_SPEED,
    VIBRATO_WAVE,
    /** Replaces the sample's fine tuning, for the cell's note, with {@code argument - 8} eighths of a semitone. */
    FINE_TUNE,

    VOLUME,
    /** Up by x or down by y. In an S3M, a 15 in the other digit makes it fine. */
    VOLUME_SLIDE(8),
    TONE_PORTAMENTO_AND_VOLUME_SLIDE(8),
    VIBRATO_AND_VOLUME_SLIDE(8),
    FINE_VOLUME_UP(9),
    FINE_VOLUME_DOWN(10),
    TREMOLO(11),
    TREMOLO_WAVE,
    /** On for x + 1 ticks and off for y + 1. */
    TREMOR(12),
    PAN,
    /** Right by x or left by y. */
    PAN_SLIDE(13),

    /** Starts the note at sample {@code argument * 256}. */
    SAMPLE_OFFSET(14),
    /** Restarts the sample every {@code argument} ticks of the row. */
    RETRIGGER,
    /** Restarts the sample every y ticks, across rows, and changes the volume by rule x. */
    RETRIGGER_AND_VOLUME(15),
    NOTE_CUT,
    NOTE_DELAY,
    KEY_OFF,
    ENVELOPE_POSITION,

    SPEED,
    TEMPO,
    /** Jumps to a position in the order list. */
    POSITION_JUMP,
    /** Jumps to a row of the next pattern. */
    PATTERN_BREAK,
    /** An argument of 0 marks a row; any other jumps back to it that many times. */
    PATTERN_LOOP,
    /** Extends the row by {@code argument} rows' time. */
    PATTERN_DELAY,
    GLOBAL_VOLUME,
    GLOBAL_VOLUME_SLIDE(16);

    public static final int NO_MEMORY = 0;
    public static final int MEMORIES = 17;

    private final int memory;

    Effect() {
        this(NO_MEMORY);
    }

    Effect(int memory) {
        this.memory = memory;
    }

    public int memory() {
        return memory;
    }

    public EffectCommand of(int argument) {
        return new EffectCommand(this, argument);
    }
}
