package trece.roms.studio.audio;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trece.roms.studio.script.Line;

/** Notes, numbered in semitones as MIDI does: {@code c4} is 60. */
final class NoteNames {
    static final int OCTAVE = 12;

    private static final Pattern NOTE = Pattern.compile("([a-g][#b]?)(\\d)");

    private NoteNames() {}

    /** Parses a note such as {@code a4}, {@code f#3} or {@code bb2}. */
    static int of(String note, Line line) {
        Matcher parts = NOTE.matcher(note);
        if (!parts.matches()) {
            throw line.error("'" + note + "' is not a note");
        }
        return semitone(parts.group(1)) + OCTAVE * (Integer.parseInt(parts.group(2)) + 1);
    }

    /** Returns how far a letter, in either case and perhaps sharp or flat, is above C. */
    static int semitone(String name) {
        int accidental = name.length() == 1 ? 0 : name.charAt(1) == '#' ? 1 : -1;
        return "c d ef g a b".indexOf(Character.toLowerCase(name.charAt(0))) + accidental;
    }

    static double hertz(int note) {
        return 440 * StrictMath.pow(2, (note - 69.0) / OCTAVE);
    }
}
