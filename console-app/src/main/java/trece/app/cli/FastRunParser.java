package trece.app.cli;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.app.run.RunRequest;

/**
 * Parses a well-formed {@code trece run} command line without picocli, which takes a sixth of a second to start. Help,
 * usage errors and other spellings, such as {@code --frames=10}, are left to picocli.
 */
final class FastRunParser {
    private static final Set<String> REPEATABLE = Set.of("--root", "--module", "--trust", "--shot", "--save-state");

    private final RunOptions options = new RunOptions();
    private final Set<String> seen = new HashSet<>();
    private final Iterator<String> words;
    private @Nullable String cart;

    private FastRunParser(Iterator<String> words) {
        this.words = words;
    }

    /** Returns null if picocli must parse the line. */
    static @Nullable RunRequest parse(String... args) {
        Iterator<String> words = List.of(args).iterator();
        if (!words.hasNext() || !words.next().equals(RunCommand.NAME)) {
            return null;
        }
        try {
            return new FastRunParser(words).parseArguments();
        } catch (IllegalArgumentException leftToPicocli) {
            return null;
        }
    }

    private @Nullable RunRequest parseArguments() {
        while (words.hasNext()) {
            String word = words.next();
            if (cart == null && isValue(word)) {
                cart = word;
            } else if (seen.add(word) || REPEATABLE.contains(word)) {
                parseOption(word);
            } else {
                return null;
            }
        }
        return cart == null ? null : options.toRequest(cart);
    }

    private void parseOption(String name) {
        switch (name) {
            case "--headless" -> options.headless = true;
            case "--watch" -> options.watch = true;
            case "--frames" -> options.frames = OptionValues.frameCount(value());
            case "--replay" -> options.replay = OptionValues.path(value());
            case "--record" -> options.recording = OptionValues.path(value());
            case "--seed" -> options.seed = OptionValues.seed(value());
            case "--transcript" -> options.transcript = OptionValues.path(value());
            case "--saves" -> options.saves = OptionValues.path(value());
            case "--root" -> options.compile.roots.add(OptionValues.path(value()));
            case "--module" -> options.compile.modules.add(value());
            case "--trust" -> options.compile.trustedModules.add(value());
            case "--strict" -> options.compile.strict = true;
            case "--div1" -> options.compile.div1 = true;
            case "--ignore-errors" -> options.compile.ignoreErrors = true;
            case "--lenient" -> setLenient(true);
            case "--no-lenient" -> setLenient(false);
            case "--forget" -> options.forget = true;
            case "--shot" -> options.screenshots.add(OptionValues.fileAtFrame(value()));
            case "--save-state" -> options.states.add(OptionValues.fileAtFrame(value()));
            case "--load-state" -> options.loadState = OptionValues.path(value());
            case "--wav" -> options.wav = OptionValues.path(value());
            case "--gif" -> options.gif = OptionValues.path(value());
            case "--profile" -> options.profile = true;
            default -> throw new IllegalArgumentException(name);
        }
    }

    private void setLenient(boolean lenient) {
        if (options.compile.lenient != null) {
            throw new IllegalArgumentException("--lenient is given twice");
        }
        options.compile.lenient = lenient;
    }

    private String value() {
        String word = words.hasNext() ? words.next() : "";
        if (!isValue(word)) {
            throw new IllegalArgumentException(word);
        }
        return word;
    }

    private static boolean isValue(String word) {
        return word.equals("-") || !(word.isEmpty() || word.startsWith("-"));
    }
}
