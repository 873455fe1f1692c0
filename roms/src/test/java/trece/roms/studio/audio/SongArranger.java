package trece.roms.studio.audio;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import trece.roms.studio.audio.Part.Note;
import trece.roms.studio.audio.XmWriter.Cell;
import trece.roms.studio.script.Block;
import trece.roms.studio.script.Line;

/**
 * Arranges a {@code song} block on tracker channels: one for each simultaneous note of each voice, and one for each
 * echo.
 */
final class SongArranger {
    private static final double ECHO_LEVEL = 0.35;

    /** How far apart the notes of a chord are panned, on the pan's scale of -128..127. */
    private static final int SPREAD = 70;

    private record Channel(VoiceDefinition voice, int finger, int delay) {}

    private final Map<String, Part> parts = new LinkedHashMap<>();
    private final List<VoiceDefinition> voices = new ArrayList<>();
    private final List<Channel> channels = new ArrayList<>();

    private SongArranger() {}

    /** Returns the XM file of {@code song NAME tempo=BPM order=PART,PART... again=PLACE}. */
    static byte[] toXm(Block block, Map<String, VoiceDefinition> band) {
        SongArranger song = new SongArranger();
        song.read(block.body(), band);
        song.voices.forEach(song::seat);
        List<String> names = List.copyOf(song.parts.keySet());
        List<Integer> order =
                block.head().option("order").map(list -> List.of(list.split(",", -1))).orElse(names).stream()
                        .map(names::indexOf)
                        .toList();
        if (order.contains(-1)) {
            throw block.head().error("the order names a part that is not written");
        }
        List<Cell[][]> patterns =
                song.parts.values().stream().map(song::pattern).toList();
        return XmWriter.write(block.head(), order, patterns, song.voices);
    }

    /** A part starts as a copy of the one before; a voice's lines replace its phrase, and {@code VOICE} alone rests. */
    private void read(List<Line> lines, Map<String, VoiceDefinition> band) {
        Part part = new Part(lines.get(0));
        parts.put(part.name, part);
        String previous = "";
        for (Line line : lines.subList(1, lines.size())) {
            if (line.verb().equals("part")) {
                Part next = new Part(line);
                next.phrases.putAll(part.phrases);
                part = next;
                parts.put(part.name, part);
            } else {
                VoiceDefinition voice = band.get(line.verb());
                if (voice == null) {
                    throw line.error("the band has no " + line.verb());
                }
                if (!voices.contains(voice)) {
                    voices.add(voice);
                }
                if (!line.verb().equals(previous)) {
                    part.phrases.put(line.verb(), new ArrayList<>());
                }
                if (!line.words().isEmpty()) {
                    part.phrases.get(line.verb()).add(line);
                }
            }
            previous = line.verb();
        }
    }

    private void seat(VoiceDefinition voice) {
        int fingers = parts.values().stream()
                .flatMap(part -> part.notes(voice).stream())
                .mapToInt(note -> note.finger() + 1)
                .max()
                .orElse(0);
        for (int finger = 0; finger < fingers; finger++) {
            channels.add(new Channel(voice, finger, 0));
        }
        int echo = voice.settings().whole("echo", 0);
        if (echo > 0) {
            channels.add(new Channel(voice, 0, echo));
        }
    }

    private Cell[][] pattern(Part part) {
        // Trackers want an even number of channels.
        Cell[][] cells = new Cell[part.rows()][channels.size() + channels.size() % 2];
        for (int column = 0; column < channels.size(); column++) {
            Channel channel = channels.get(column);
            if (!channel.voice.isDrum()) {
                cells[0][column] = Cell.KEY_OFF;
            }
            for (Note note : part.notes(channel.voice)) {
                int row = note.row() + channel.delay;
                if (row < part.rows() && (note.finger() == channel.finger || note.pitch() == Part.REST)) {
                    cells[row][column] = cell(channel, note);
                }
            }
        }
        return cells;
    }

    private Cell cell(Channel channel, Note note) {
        if (note.pitch() == Part.REST) {
            return Cell.KEY_OFF;
        }
        Line settings = channel.voice.settings();
        double level = settings.number("level", 32) * note.accent();
        int pan = settings.whole("pan", 0) + SPREAD * channel.finger;
        if (channel.delay > 0) {
            level *= ECHO_LEVEL;
            pan = pan > 0 ? -SPREAD : SPREAD;
        }
        return new Cell(note.pitch(), voices.indexOf(channel.voice), (int) Math.round(level), Math.min(pan, 127));
    }
}
