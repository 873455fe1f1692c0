package trece.vm.devices.sound.song;

/**
 * The effects of all three formats. One that has a memory takes an argument of 0 to mean the last one that was stored
 * there. Save states hold the memories by these numbers.
 */
public enum Effect {
    NONE,

    /** Plays the note, then x and then y semitones above it, a tick each. */
    ARPEGGIO(1),
    SLIDE_UP(2),
    SLIDE_DOWN(3),
    FINE_SLIDE_UP(4),
    FINE_SLIDE_DOWN(5),
    EXTRA_FINE_SLIDE_UP(6),
    EXTRA_FINE_SLIDE_DOWN(7),
    /** S3M's slides: fine by y if x is 15, and extra fine if x is 14. */
    ANY_SLIDE_UP(2),
    ANY_SLIDE_DOWN(2),
    /** Slides to the note: "tone portamento". */
    GLIDE,
    /** Whether a glide is heard in whole semitones. */
    GLISSANDO,
    /** Speed x and depth y; a 0 keeps either. */
    VIBRATO,
    FINE_VIBRATO,
    VIBRATO_SPEED,
    VIBRATO_WAVE,
    /** Tunes the note beside it by {@code argument - 8} eighths of a semitone, in place of its sample's fine tuning. */
    FINE_TUNE,

    VOLUME,
    /** Up by x or down by y. In an S3M, a 15 in the other digit makes it fine. */
    VOLUME_SLIDE(8),
    GLIDE_AND_VOLUME_SLIDE(8),
    VIBRATO_AND_VOLUME_SLIDE(8),
    FINE_VOLUME_UP(9),
    FINE_VOLUME_DOWN(10),
    TREMOLO(11),
    TREMOLO_WAVE,
    /** Sounds for x + 1 ticks and rests for y + 1. */
    TREMOR(12),
    PAN,
    /** Right by x or left by y. */
    PAN_SLIDE(13),

    /** Starts the note so many times 256 points into its sample. */
    SAMPLE_OFFSET(14),
    /** Starts the sample again every so many ticks of the row. */
    RETRIGGER,
    /** Starts it again every y ticks, across rows, and changes the volume by rule x. */
    RETRIGGER_AND_VOLUME(15),
    NOTE_CUT,
    NOTE_DELAY,
    KEY_OFF,
    ENVELOPE_POSITION,

    SPEED,
    TEMPO,
    /** Goes to a place in the order list. */
    JUMP,
    /** Goes to a row of the next pattern. */
    BREAK,
    /** 0 marks a row; more goes back to it so many times. */
    LOOP,
    /** Holds the row for so many more. */
    ROW_DELAY,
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
