package trece.roms.studio.audio;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trece.roms.studio.script.Line;

/** A chord, as semitones: its root above C, and its third and seventh above the root. */
record Chord(int root, int third, int seventh) {
    private static final Pattern NAME = Pattern.compile("([A-G][#b]?)(m|sus|7)?");

    /** Parses a name such as {@code F}, {@code F#m}, {@code Bb7} or {@code Esus}. */
    static Chord of(String name, Line line) {
        Matcher parts = NAME.matcher(name);
        if (!parts.matches()) {
            throw line.error("'" + name + "' is not a chord");
        }
        String kind = parts.group(2) == null ? "" : parts.group(2);
        return new Chord(
                NoteNames.semitone(parts.group(1)),
                kind.equals("m") ? 3 : kind.equals("sus") ? 5 : 4,
                kind.isEmpty() ? 11 : 10);
    }

    /** Returns a degree of the chord (1 is the root, 8 its octave), whose root is the first from {@code lowest} up. */
    int note(int degree, int lowest) {
        int[] scale = {0, 2, third, 5, 7, 9, seventh};
        int base = lowest + Math.floorMod(root - lowest, NoteNames.OCTAVE);
        return base + scale[(degree - 1) % scale.length] + (degree - 1) / scale.length * NoteNames.OCTAVE;
    }
}
