package trece.app.window.settings;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * How the values of a setting are written in a file.
 *
 * @param expected completes "NAME must be", for the message about an invalid value
 * @param parser takes the text of each line that has the setting's name; empty if they are invalid
 * @param printer gives the text of each line
 */
record ValueFormat<T>(String expected, Function<List<String>, Optional<T>> parser, Function<T, List<String>> printer) {
    static final ValueFormat<Boolean> FLAG = oneOf(List.of(true, false), String::valueOf);

    /** One line for each string. A string with a line break in it cannot be written, and is left out. */
    static final ValueFormat<List<String>> LINES = new ValueFormat<>(
            "text",
            lines -> Optional.of(lines.stream().distinct().toList()),
            values ->
                    values.stream().filter(value -> value.lines().count() == 1).toList());

    static ValueFormat<Integer> number(int min, int max) {
        return single(
                "a number from " + min + " to " + max,
                text -> Optional.of(text)
                        .filter(digits -> digits.matches("[0-9]{1,9}"))
                        .map(Integer::valueOf)
                        .filter(number -> number >= min && number <= max),
                String::valueOf);
    }

    static <T> ValueFormat<T> oneOf(List<T> values, Function<T, String> word) {
        return oneOf(values.stream().map(word).collect(Collectors.joining(" or ")), values, word);
    }

    static <T> ValueFormat<T> oneOf(String expected, List<T> values, Function<T, String> word) {
        return single(
                expected,
                text -> values.stream()
                        .filter(value -> word.apply(value).equalsIgnoreCase(text))
                        .findFirst(),
                word);
    }

    /** If the name is repeated, the last line counts. */
    private static <T> ValueFormat<T> single(
            String expected, Function<String, Optional<T>> parser, Function<T, String> printer) {
        return new ValueFormat<>(
                expected, lines -> parser.apply(lines.get(lines.size() - 1)), value -> List.of(printer.apply(value)));
    }
}
