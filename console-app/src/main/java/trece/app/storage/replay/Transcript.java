package trece.app.storage.replay;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import trece.app.io.InputFiles;
import trece.app.io.TextFiles;
import trece.app.io.UserError;

/** A transcript read from a file, with each event normalised to the form that {@link TranscriptWriter} writes. */
public record Transcript(List<Event> events) {
    public static final String EXTENSION = ".expect";

    /** Half a million frames: over two hours at 60 a second. */
    public static final int MAX_BYTES = 16 * InputFiles.MEGABYTE;

    private static final int MAX_EVENTS = 1_000_000;
    private static final Pattern FRAME = Pattern.compile("frame (\\d{1,9}) \\d{1,4}x\\d{1,4} ([0-9a-f]{8})");
    private static final Pattern NUMBERED = Pattern.compile("end|(compile-)?error \\d+");
    private static final Pattern WITH_TEXT = Pattern.compile("(?is)(say|exit[ \\t]+-?\\d+)(?:[ \\t](.*))?");
    private static final Pattern BLANKS = Pattern.compile("[ \\t]+");

    /** An event and its line number in the file. */
    public record Event(int line, String text) {
        public boolean isFrame() {
            return text.startsWith("frame ");
        }

        /** The checksum of a frame. */
        public int checksum() {
            return Integer.parseUnsignedInt(text.substring(text.lastIndexOf(' ') + 1), 16);
        }
    }

    public static Transcript read(Path file) {
        List<Event> events = new ArrayList<>();
        Iterator<String> lines = TextFiles.read(file, MAX_BYTES).lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().strip();
            if (!line.isEmpty()) {
                Event event = new Event(number, normalize(line));
                if (event.text().isEmpty()) {
                    throw new UserError(file + ":" + number + ": expected an event, such as"
                            + " 'frame 12 320x200 0a1b2c3d', 'say TEXT', 'end' or 'error 145'");
                }
                if (events.size() == MAX_EVENTS) {
                    throw new UserError(file + " is too long: the limit is " + MAX_EVENTS + " events");
                }
                events.add(event);
            }
        }
        if (events.isEmpty()) {
            throw new UserError(file + " is empty: write it with trece test --update --frames N");
        }
        return new Transcript(events);
    }

    /** Normalises case and spacing, except in a cartridge's own text. Empty if the line is not an event. */
    private static String normalize(String line) {
        if (FRAME.matcher(line).matches()) {
            return line;
        }
        Matcher withText = WITH_TEXT.matcher(line);
        if (withText.matches()) {
            return normalizeKeywords(withText.group(1)) + (withText.group(2) == null ? "" : " " + withText.group(2));
        }
        String lowerCased = normalizeKeywords(line);
        return FRAME.matcher(lowerCased).matches()
                        || NUMBERED.matcher(lowerCased).matches()
                ? lowerCased
                : "";
    }

    private static String normalizeKeywords(String words) {
        return BLANKS.matcher(words).replaceAll(" ").toLowerCase(Locale.ROOT);
    }

    /** The number of frames needed to reproduce the transcript. The last may stop before it is painted. */
    public int framesToRun() {
        int frames = (int) events.stream().filter(Event::isFrame).count();
        return events.get(events.size() - 1).isFrame() ? frames : frames + 1;
    }

    public List<String> lines() {
        return events.stream().map(Event::text).toList();
    }

    public Optional<Event> frame(int number) {
        String start = "frame " + number + " ";
        return events.stream().filter(event -> event.text().startsWith(start)).findFirst();
    }
}
