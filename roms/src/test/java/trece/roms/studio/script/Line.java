package trece.roms.studio.script;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One line of a script: a verb, then plain words and {@code name=value} options in any order.
 *
 * @param place the file and line number, for errors
 */
public record Line(String place, String text) {
    private static final Pattern SWEEP = Pattern.compile("(-?\\d+(?:\\.\\d+)?)\\.\\.(-?\\d+(?:\\.\\d+)?)");
    private static final Pattern CHOICE = Pattern.compile("[-\\w.,]+(?:\\|[-\\w.,]+)+");

    /** Returns the line for one frame of an animation: {@code 0..90} sweeps, and {@code a|b|c} takes turns. */
    public Line inFrame(int frame, int frames) {
        double phase = frames == 1 ? 0 : frame / (frames - 1.0);
        String swept = SWEEP.matcher(text).replaceAll(sweep -> {
            double first = Double.parseDouble(sweep.group(1));
            double value = first + (Double.parseDouble(sweep.group(2)) - first) * phase;
            return Double.toString(Math.round(value * 1000) / 1000.0);
        });
        return new Line(place, CHOICE.matcher(swept).replaceAll(choice -> {
            String[] turns = choice.group().split("\\|", -1);
            return turns[frame % turns.length];
        }));
    }

    public String verb() {
        return tokens().get(0);
    }

    /** Returns the words after the verb that are not options. */
    public List<String> words() {
        return tokens().stream().skip(1).filter(token -> !token.contains("=")).toList();
    }

    public String word(int index) {
        if (index >= words().size()) {
            throw error("too few words");
        }
        return words().get(index);
    }

    public boolean has(String word) {
        return words().contains(word);
    }

    public Optional<String> option(String name) {
        return tokens().stream()
                .filter(token -> token.startsWith(name + "="))
                .map(token -> token.substring(name.length() + 1))
                .findFirst();
    }

    public double number(String name, double absent) {
        return numbers(name, absent)[0];
    }

    public int whole(String name, int absent) {
        return (int) Math.round(number(name, absent));
    }

    /** Returns an option such as {@code at=10,20}. */
    public double[] numbers(String name, double... absent) {
        return option(name).map(this::parse).orElse(absent);
    }

    /** Parses numbers with commas between them. */
    public double[] parse(String numbers) {
        try {
            return Arrays.stream(numbers.split(",", -1))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
        } catch (NumberFormatException e) {
            throw error("'" + numbers + "' is not a number");
        }
    }

    public IllegalArgumentException error(String problem) {
        return new IllegalArgumentException(place + ": " + problem);
    }

    private List<String> tokens() {
        return List.of(text.strip().split("\\s+", -1));
    }
}
