package trece.app.storage.library;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import trece.app.io.InputFiles;

/** Works out a readable name for a game that has no manifest, from its source and from the names of its files. */
final class GameTitles {
    /** Names that say nothing about which game it is. */
    private static final Pattern GENERIC = Pattern.compile(
            "(?i)(main|game|juego|prg|program|programa|principal|test|prueba|demo|start|run|play|install|example|ejemplo|src)[_\\d]*");

    private GameTitles() {}

    /**
     * Takes the header's title; or else the longer of the program's name and the file's, unless the container's name
     * spells that out.
     *
     * @param container the name of the game's folder or zip
     */
    static String of(SourceHeader header, String fileStem, String container) {
        String own = Stream.concat(header.programName().stream(), Stream.of(fileStem))
                .filter(name -> !GENERIC.matcher(name).matches())
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        boolean containerIsBetter = !container.isEmpty()
                && (own.isEmpty() || abbreviates(own, container) || abbreviates(fileStem, container));
        String name = containerIsBetter && container.length() > own.length() ? container : own;
        return readable(header.title()
                .map(title -> title.replaceFirst("(?i)\\.prg$", ""))
                .orElse(name.isEmpty() ? fileStem : name));
    }

    /** Whether a name is a word of a longer one, or its letters appear there in order from the first on. */
    private static boolean abbreviates(String name, String longer) {
        String letters = InputFiles.slug(name).replace("-", "");
        String words = InputFiles.slug(longer);
        if (letters.isEmpty() || words.isEmpty()) {
            return false;
        }
        int at = -1;
        for (int i = 0; i < letters.length() && (i == 0 || at >= 0); i++) {
            at = words.indexOf(letters.charAt(i), at + 1);
        }
        return (at >= 0 && words.charAt(0) == letters.charAt(0))
                || List.of(words.split("-", -1)).contains(letters);
    }

    /** Underscores become spaces, and a name that is all in one case gets a capital for each word. */
    static String readable(String name) {
        String spaced = name.replace('_', ' ').strip();
        String lower = spaced.toLowerCase(Locale.ROOT);
        if (!spaced.equals(lower) && spaced.matches(".*[a-z].*")) {
            return spaced;
        }
        return Pattern.compile("(?<![\\p{L}'])\\p{L}")
                .matcher(lower)
                .replaceAll(initial -> initial.group().toUpperCase(Locale.ROOT));
    }
}
