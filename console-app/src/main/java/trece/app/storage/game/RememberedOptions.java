package trece.app.storage.game;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import trece.app.io.InputFiles;
import trece.app.io.KeyValueLine;
import trece.app.io.OutputFileWriter;
import trece.app.storage.cart.CompatibilityOptions;

/**
 * The options that a game was last played with in the window, kept in its {@code options.txt}. Trust in a module is
 * never remembered: the module's file may have been replaced since.
 *
 * @param ignoredErrors the numbers of the errors that the player chose to always ignore
 */
public record RememberedOptions(CompatibilityOptions options, List<Path> roots, SortedSet<Integer> ignoredErrors) {
    public static final RememberedOptions NONE =
            new RememberedOptions(CompatibilityOptions.NONE, List.of(), new TreeSet<>());

    private static final String FILE_NAME = "options.txt";
    private static final String VERSION = "1";

    /** All but the format may repeat. */
    private enum Key {
        FORMAT,
        OPTIONS,
        MODULE,
        ROOT,
        IGNORE
    }

    public RememberedOptions {
        roots = List.copyOf(roots);
        ignoredErrors = Collections.unmodifiableSortedSet(new TreeSet<>(ignoredErrors));
    }

    /** Reads the file in a game's folder among the user's files, if there is one. */
    public static RememberedOptions read(Path gameFolder) {
        Path file = gameFolder.resolve(FILE_NAME);
        RememberedOptions result = NONE;
        if (Files.exists(file)) {
            for (KeyValueLine line : KeyValueLine.readAll(file, file.toString(), InputFiles.MEGABYTE)) {
                try {
                    result = result.withLine(line);
                } catch (IllegalArgumentException e) {
                    throw line.error(String.valueOf(e.getMessage()));
                }
            }
        }
        return result;
    }

    private RememberedOptions withLine(KeyValueLine line) {
        Key key = line.key(Key.class)
                .orElseThrow(
                        () -> line.error("write KEY = VALUE, where KEY is format, options, module, root or ignore"));
        String value = line.value();
        if (key == Key.FORMAT) {
            line.requireVersion(VERSION);
        }
        return value.isEmpty()
                ? this
                : switch (key) {
                    case FORMAT -> this;
                    case OPTIONS ->
                        with(
                                options.union(CompatibilityOptions.ofSwitches(List.of(value.split("[\\s,]+", -1)))),
                                roots);
                    case MODULE -> with(options.union(CompatibilityOptions.NONE.withModules(List.of(value))), roots);
                    case ROOT ->
                        with(
                                options,
                                Stream.concat(roots.stream(), Stream.of(Path.of(value)))
                                        .toList());
                    case IGNORE -> {
                        if (!value.matches("\\d{1,4}")) {
                            throw line.error("write an error's number, such as 145, not '" + value + "'");
                        }
                        yield ignoring(Integer.parseInt(value));
                    }
                };
    }

    public RememberedOptions with(CompatibilityOptions newOptions, List<Path> newRoots) {
        return new RememberedOptions(newOptions, newRoots, ignoredErrors);
    }

    public RememberedOptions ignoring(int error) {
        SortedSet<Integer> more = new TreeSet<>(ignoredErrors);
        more.add(error);
        return new RememberedOptions(options, roots, more);
    }

    public void write(Path gameFolder) {
        StringBuilder text = new StringBuilder(KeyValueLine.format("format", VERSION));
        append(text, "options", options.switches().isEmpty() ? List.of() : List.of(options.switches()));
        append(text, "module", options.modules());
        append(text, "root", roots);
        append(text, "ignore", ignoredErrors);
        OutputFileWriter.write(gameFolder.resolve(FILE_NAME), text.toString());
    }

    /** A name with a line break in it cannot be stored. */
    private static void append(StringBuilder text, String key, Collection<?> values) {
        values.stream()
                .filter(value -> value.toString().lines().count() == 1)
                .forEach(value -> text.append(KeyValueLine.format(key, value)));
    }
}
