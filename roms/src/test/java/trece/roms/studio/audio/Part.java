package trece.roms.studio.audio;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trece.roms.studio.script.Line;

/** Some bars of a song: their chords, and a phrase for each voice that repeats until they end. */
final class Part {
    /** A row is a sixteenth note. */
    static final int BAR = 16;

    static final int REST = -1;

    /** The note at which a drum plays as it was made. */
    private static final int DRUM_NOTE = 48;

    /**
     * A note or a {@link #REST} that starts on a row.
     *
     * @param finger which of the notes that a voice plays together
     */
    record Note(int row, int finger, int pitch, double accent) {}

    final String name;
    final Map<String, List<Line>> phrases = new LinkedHashMap<>();
    private final List<Chord> halfBars = new ArrayList<>();

    /** Reads {@code part NAME CHORD...}, one chord a bar, or two as {@code F+G}. */
    Part(Line line) {
        name = line.word(0);
        for (String bar : line.words().subList(1, line.words().size())) {
            String[] halves = bar.split("\\+", -1);
            halfBars.add(Chord.of(halves[0], line));
            halfBars.add(Chord.of(halves[halves.length - 1], line));
        }
    }

    int rows() {
        return halfBars.size() * BAR / 2;
    }

    /** Returns what a voice plays here. */
    List<Note> notes(VoiceDefinition voice) {
        List<Line> phrase = phrases.getOrDefault(voice.name(), List.of());
        List<Note> notes = new ArrayList<>();
        int row = 0;
        while (!phrase.isEmpty() && row < rows()) {
            for (Line line : phrase) {
                row = voice.isDrum() ? strike(line, row, notes) : sing(voice, line, row, notes);
            }
            if (row > rows()) {
                throw phrase.get(0).error("the phrase does not fit " + rows() / BAR + " bars");
            }
        }
        return notes;
    }

    /** One character a row: {@code x} is a hit, {@code o} a soft one, and a digit raises the drum. */
    private static int strike(Line line, int start, List<Note> notes) {
        String hits = String.join("", line.words());
        for (int i = 0; i < hits.length(); i++) {
            char hit = hits.charAt(i);
            if (hit != '.') {
                int raised = Character.isDigit(hit) ? hit - '0' : 0;
                notes.add(new Note(start + i, 0, DRUM_NOTE + raised, hit == 'o' ? 0.5 : 1));
            }
        }
        return start + hits.length();
    }

    /** Each word is a note, a chord degree or a rest {@code -}, then {@code :ROWS} if its length is a new one. */
    private int sing(VoiceDefinition voice, Line line, int start, List<Note> notes) {
        int row = start;
        int length = 1;
        for (String word : line.words()) {
            if (word.equals("|")) {
                if (row % BAR != 0) {
                    throw line.error("bar " + (row / BAR + 1) + " has a bar line after " + row % BAR + " rows");
                }
                continue;
            }
            String[] halves = word.split(":", -1);
            length = halves.length > 1 ? Integer.parseInt(halves[1]) : length;
            String[] together = halves[0].split("\\+", -1);
            for (int finger = 0; finger < together.length && row < rows(); finger++) {
                notes.add(new Note(row, finger, pitch(voice, together[finger], row, line), row % 4 == 0 ? 1 : 0.85));
            }
            row += length;
        }
        return row;
    }

    private int pitch(VoiceDefinition voice, String word, int row, Line line) {
        if (word.equals("-")) {
            return REST;
        }
        if (!Character.isDigit(word.charAt(0))) {
            return NoteNames.of(word, line);
        }
        int lowest = NoteNames.of(voice.settings().option("from").orElse("g3"), line);
        int note = halfBars.get(row * 2 / BAR).note(Integer.parseInt(word), lowest);
        // A close voice keeps inside one octave, so that chords change by small steps.
        return voice.settings().has("close") ? lowest + (note - lowest) % NoteNames.OCTAVE : note;
    }
}
