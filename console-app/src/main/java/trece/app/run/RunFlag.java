package trece.app.run;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The options of {@code trece run}. Both of its parsers, its help and the shell completion read this one table. */
public enum RunFlag {
    HEADLESS("--headless", Kind.SWITCH, "", "Run without a window, as fast as possible."),
    WATCH("--watch", Kind.SWITCH, "", "Restart whenever one of the cartridge's files is saved."),
    FRAMES("--frames", Kind.COUNT, "N", "Stop after frame N."),
    REPLAY("--replay", Kind.FILE, "FILE", "Take the input from a replay or a recording."),
    RECORD("--record", Kind.FILE, "FILE", "Write all that the run depends on, as a replay."),
    SEED("--seed", Kind.NUMBER, "N", "Seed the random generator (default: 0, or random in a window)."),
    TRANSCRIPT(
            "--transcript",
            Kind.FILE,
            "FILE",
            "Write each frame's checksum and all that is said; - is standard output."),
    ROOT("--root", Kind.FILES, "DIR", "Also look for the cartridge's files in DIR."),
    SAVES(
            "--saves",
            Kind.FILE,
            "DIR",
            "The folder that the cartridge writes to (default: your own; a temporary one when headless or replaying)."),
    MODULE("--module", Kind.FILES, "NAME|FILE", "Load a stock module, a .java file or a DLL."),
    TRUST("--trust", Kind.FILES, "NAME", "Let this module do all that a Java program can."),
    STRICT("--strict", Kind.SWITCH, "", "Check indexes, process ids, null pointers and string lengths."),
    DIV1("--div1", Kind.SWITCH, "", "Let conditions assign, as DIV 1 did."),
    IGNORE_ERRORS("--ignore-errors", Kind.SWITCH, "", "Carry on after every runtime error that allows it."),
    SHOT("--shot", Kind.FILES_AT_FRAMES, "N=FILE.png", "Save a picture of frame N."),
    SAVE_STATE("--save-state", Kind.FILES_AT_FRAMES, "N=FILE", "Save the whole console after frame N."),
    LOAD_STATE("--load-state", Kind.FILE, "FILE", "Go on from a saved state."),
    WAV("--wav", Kind.FILE, "FILE", "Write the sound to a WAV file."),
    GIF("--gif", Kind.FILE, "FILE", "Write the pictures to an animated GIF."),
    PROFILE("--profile", Kind.SWITCH, "", "Report where the time goes, when the run ends.");

    /** The options that a run may need and that a replay may not carry, since they widen what a cartridge can reach. */
    public static final List<RunFlag> BEYOND_A_REPLAY = List.of(ROOT, TRUST);

    private enum Kind {
        SWITCH,
        NUMBER,
        COUNT,
        FILE,
        FILES,
        FILES_AT_FRAMES
    }

    private final String spelling;
    private final Kind kind;
    private final String label;
    private final String help;

    RunFlag(String spelling, Kind kind, String label, String help) {
        this.spelling = spelling;
        this.kind = kind;
        this.label = label;
        this.help = help;
    }

    public static @Nullable RunFlag spelled(String word) {
        for (RunFlag flag : values()) {
            if (flag.spelling.equals(word)) {
                return flag;
            }
        }
        return null;
    }

    public String spelling() {
        return spelling;
    }

    /** What the help calls its value. */
    public String label() {
        return label;
    }

    public String help() {
        return help;
    }

    public boolean takesValue() {
        return kind != Kind.SWITCH;
    }

    public boolean namesFiles() {
        return kind == Kind.FILE || kind == Kind.FILES;
    }

    public boolean repeats() {
        return kind == Kind.FILES || kind == Kind.FILES_AT_FRAMES;
    }

    /** What is due instead of a value that will not do; null if it will. */
    @Nullable
    String validate(String value) {
        int equals = value.indexOf('=');
        return switch (kind) {
            case SWITCH -> null;
            case NUMBER -> isNumber(value, Integer.MIN_VALUE) ? null : "a whole number of 32 bits";
            case COUNT -> isNumber(value, 0) ? null : "a number from 0 to " + Integer.MAX_VALUE;
            case FILE, FILES -> value.isEmpty() ? label : null;
            case FILES_AT_FRAMES ->
                equals > 0 && equals + 1 < value.length() && isNumber(value.substring(0, equals), 1)
                        ? null
                        : label + ", where N is a frame from 1 up";
        };
    }

    private static boolean isNumber(String text, int min) {
        try {
            return Integer.parseInt(text) >= min;
        } catch (NumberFormatException e) {
            return false;
        }
    }
}
