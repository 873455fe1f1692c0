package trece.app.tools.regress;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.io.TextFiles;
import trece.app.io.UserError;
import trece.vm.core.files.DosName;

/**
 * What a test's run does that no frame shows: the sounds and songs that start, and the files that are written or
 * removed. A test's {@code .effects} file holds one a line, after its frame.
 */
final class EffectLog {
    static final String EXTENSION = ".effects";

    private static final String HEADER = "trece-effects";
    private static final int VERSION = 1;

    /** In place of a frame, for files that were still open when the run ended. */
    private static final String AT_END = "end";

    /** Later effects are not pinned. */
    private static final int MAX_EFFECTS = 100_000;

    private static final int MAX_NAME_LENGTH = 255;
    private static final int MAX_BYTES = 64 * InputFiles.MEGABYTE;
    private static final Pattern EFFECT = Pattern.compile("(\\d{1,9}|end) (sound|song|write|remove) .+");
    private static final Pattern BLANKS = Pattern.compile("[\\s\\h\\p{Cntrl}]+");

    private final List<String> effects = new ArrayList<>();
    private String frame = "0";

    /** The first effect in which a run departs from a file, and that effect's line. Either may be missing. */
    record Difference(int line, Optional<String> expected, Optional<String> actual) {}

    private record Line(int number, String effect) {}

    void startFrame(int number) {
        frame = Integer.toString(number);
    }

    void endRun() {
        frame = AT_END;
    }

    void add(String kind, String fileName) {
        add(kind, fileName, "");
    }

    void addWrite(String fileName, byte[] contents) {
        CRC32 crc = new CRC32();
        crc.update(contents);
        add("write", fileName, " " + contents.length + " " + HexFormat.of().toHexDigits((int) crc.getValue()));
    }

    private void add(String kind, String fileName, String details) {
        if (effects.size() < MAX_EFFECTS) {
            String name = String.join("/", DosName.parse(fileName).parts());
            effects.add(normalize(
                    frame + " " + kind + " " + name.substring(0, Math.min(name.length(), MAX_NAME_LENGTH)) + details));
        }
    }

    void write(Path file) {
        OutputFileWriter.write(
                file,
                effects.stream()
                        .map(effect -> effect + "\n")
                        .collect(Collectors.joining("", HEADER + " " + VERSION + "\n", "")));
    }

    /** @param lastFrame if the run was cut short, the frame after which nothing is compared */
    Optional<Difference> compareWith(Path file, OptionalInt lastFrame) {
        List<Line> expected = read(file).stream()
                .filter(line -> isWithin(line.effect(), lastFrame))
                .toList();
        List<String> actual =
                effects.stream().filter(effect -> isWithin(effect, lastFrame)).toList();
        for (int i = 0; i < expected.size(); i++) {
            Line line = expected.get(i);
            Optional<String> effect = i < actual.size() ? Optional.of(actual.get(i)) : Optional.empty();
            if (!effect.equals(Optional.of(line.effect()))) {
                return Optional.of(new Difference(line.number(), Optional.of(line.effect()), effect));
            }
        }
        int nextLine =
                expected.isEmpty() ? 2 : expected.get(expected.size() - 1).number() + 1;
        return actual.stream()
                .skip(expected.size())
                .findFirst()
                .map(extra -> new Difference(nextLine, Optional.empty(), Optional.of(extra)));
    }

    private static boolean isWithin(String effect, OptionalInt lastFrame) {
        String when = effect.substring(0, effect.indexOf(' '));
        return lastFrame.isEmpty() || (!when.equals(AT_END) && Integer.parseInt(when) <= lastFrame.getAsInt());
    }

    private static List<Line> read(Path file) {
        List<Line> lines = new ArrayList<>();
        Iterator<String> text = TextFiles.read(file, MAX_BYTES).lines().iterator();
        boolean hasHeader = false;
        for (int number = 1; text.hasNext() && lines.size() <= MAX_EFFECTS; number++) {
            String line = normalize(text.next());
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            if (!hasHeader) {
                checkHeader(file + ":" + number, line);
                hasHeader = true;
            } else if (EFFECT.matcher(line).matches()) {
                lines.add(new Line(number, line));
            } else {
                throw new UserError(file + ":" + number
                        + ": expected an effect, such as '12 sound shot.pcm'; --update rewrites the file");
            }
        }
        if (!hasHeader) {
            throw new UserError(file + " is empty: write it with trece test --update");
        }
        return lines;
    }

    private static void checkHeader(String location, String line) {
        if (!line.equals(HEADER + " " + VERSION)) {
            throw new UserError(location
                    + (line.matches(HEADER + " \\d+")
                            ? ": this Trece reads effects of format " + VERSION + "; try a newer release"
                            : ": expected '" + HEADER + " " + VERSION + "'"));
        }
    }

    /** File names ignore case, and a line break in one must not start another effect. */
    private static String normalize(String line) {
        return BLANKS.matcher(line).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
    }
}
