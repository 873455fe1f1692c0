package trece.vga.world;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trece.vga.format.FormatException;
import trece.vga.format.WldFile.Corner;

/** One line of a world's text: a keyword, then a number, corners as {@code X,Y}, and options, in any order. */
final class WorldLine {
    private static final Pattern SPACE_AROUND_PUNCTUATION = Pattern.compile(" ?([=,]) ?");
    private static final Pattern SPACES = Pattern.compile("(?U)\\s+");
    private static final Pattern NUMBERS = Pattern.compile("[-+]?\\d.*");

    /** The value of an option that is only a word, such as {@code solid}. */
    private static final String NO_VALUE = "";

    private static final Set<String> WORDS = Set.of("anchored", "open", "opaque", "solid", "glass");

    final int lineNumber;

    /** Empty if the line starts with a corner. */
    final String keyword;

    final List<Corner> corners = new ArrayList<>();

    /** The numbers that stand alone. */
    final List<Integer> numbers = new ArrayList<>();

    private final Map<String, String> options = new LinkedHashMap<>();

    private WorldLine(int lineNumber, String keyword) {
        this.lineNumber = lineNumber;
        this.keyword = keyword;
    }

    /** Returns null for a line that is blank or only a comment. */
    static @Nullable WorldLine parse(int lineNumber, String text) throws FormatException {
        String code = SPACES.matcher(text.split("#", 2)[0]).replaceAll(" ").strip();
        if (code.isEmpty()) {
            return null;
        }
        String[] tokens = SPACE_AROUND_PUNCTUATION
                .matcher(code.toLowerCase(Locale.ROOT))
                .replaceAll("$1")
                .split(" ", -1);
        boolean hasKeyword = !NUMBERS.matcher(tokens[0]).matches();
        WorldLine line = new WorldLine(lineNumber, hasKeyword ? tokens[0].split("=", 2)[0] : "");
        // In "sky = 30" the keyword is also the name of an option.
        for (int i = hasKeyword && !tokens[0].contains("=") ? 1 : 0; i < tokens.length; i++) {
            line.add(tokens[i]);
        }
        return line;
    }

    /** Refuses any other option. */
    void allowOnly(List<String> names) throws FormatException {
        for (String name : options.keySet()) {
            if (!names.contains(name)) {
                throw error("'" + name + "' is not known here"
                        + (names.isEmpty() ? "" : "; the options are " + String.join(", ", names)));
            }
        }
    }

    /** Takes the options of another line that this one does not set. */
    void inherit(WorldLine defaults) {
        defaults.options.forEach(options::putIfAbsent);
    }

    boolean has(String name) {
        return options.containsKey(name);
    }

    int get(String name, int absent) throws FormatException {
        return get(name, absent, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    int get(String name, int absent, int min, int max) throws FormatException {
        String value = options.get(name);
        return value == null ? absent : inRange(name, integer(value), min, max);
    }

    /** An option that must be given. */
    int require(String name) throws FormatException {
        if (!has(name)) {
            throw error(name + "= is missing");
        }
        return get(name, 0);
    }

    /** An option of the form {@code NAME=A,B}, with values that fit 16 bits. */
    Corner pair(String name, Corner absent) throws FormatException {
        String value = options.get(name);
        if (value == null) {
            return absent;
        }
        String[] parts = value.split(",", -1);
        if (parts.length != 2) {
            throw error(name + " takes two numbers, as in " + name + "=16,0");
        }
        return new Corner(
                inRange(name, integer(parts[0]), Short.MIN_VALUE, Short.MAX_VALUE),
                inRange(name, integer(parts[1]), Short.MIN_VALUE, Short.MAX_VALUE));
    }

    int inRange(String what, int value, int min, int max) throws FormatException {
        if (value < min || value > max) {
            throw error(what + " must be from " + min + " to " + max + ", not " + value);
        }
        return value;
    }

    FormatException error(String problem) {
        return new FormatException("line " + lineNumber + ": " + problem);
    }

    private void add(String token) throws FormatException {
        if (!NUMBERS.matcher(token).matches()) {
            addOption(token.split("=", 2));
            return;
        }
        String[] parts = token.replaceFirst(",$", "").split(",", -1);
        if (parts.length == 1) {
            numbers.add(integer(parts[0]));
        } else if (parts.length % 2 != 0) {
            throw error("'" + token + "' is not a corner; write X,Y");
        }
        for (int i = 1; i < parts.length; i += 2) {
            corners.add(new Corner(integer(parts[i - 1]), integer(parts[i])));
        }
    }

    private void addOption(String[] nameAndValue) throws FormatException {
        String name = nameAndValue[0];
        if (WORDS.contains(name) && nameAndValue.length == 2) {
            throw error(name + " takes no value; write the word alone, or leave it out");
        }
        if (options.put(name, nameAndValue.length == 2 ? nameAndValue[1] : NO_VALUE) != null) {
            throw error(name + " is given twice");
        }
    }

    private int integer(String text) throws FormatException {
        try {
            return Integer.parseInt(text);
        } catch (NumberFormatException e) {
            throw error(
                    text.isEmpty() ? "a number is missing; write NAME=NUMBER" : "'" + text + "' is not a whole number");
        }
    }
}
