package trece.app.storage.cart;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The choices that change what a cartridge does, and that a manifest or a replay may therefore make. Neither can trust
 * a module or open a folder: only the command line does that.
 *
 * @param modules names or files, in the order of loading
 */
public record CompatibilityOptions(boolean strict, boolean div1, boolean ignoreErrors, List<String> modules) {
    public static final CompatibilityOptions NONE = new CompatibilityOptions(false, false, false, List.of());

    private static final String STRICT = "--strict";
    private static final String DIV1 = "--div1";
    private static final String IGNORE_ERRORS = "--ignore-errors";

    public CompatibilityOptions {
        modules = List.copyOf(modules);
    }

    /**
     * Reads switches as the command line spells them.
     *
     * @throws IllegalArgumentException at an unknown one
     */
    public static CompatibilityOptions ofSwitches(List<String> words) {
        List<String> switches = new ArrayList<>();
        for (String word : words) {
            String name = word.toLowerCase(Locale.ROOT);
            if (!List.of(STRICT, DIV1, IGNORE_ERRORS).contains(name)) {
                throw new IllegalArgumentException(
                        "the options are " + STRICT + ", " + DIV1 + " and " + IGNORE_ERRORS + ", not '" + word + "'");
            }
            switches.add(name);
        }
        return new CompatibilityOptions(
                switches.contains(STRICT), switches.contains(DIV1), switches.contains(IGNORE_ERRORS), List.of());
    }

    /** The switches that are on, as {@link #ofSwitches} reads them, with spaces between. */
    public String switches() {
        return ((strict ? STRICT + " " : "") + (div1 ? DIV1 + " " : "") + (ignoreErrors ? IGNORE_ERRORS : "")).strip();
    }

    public CompatibilityOptions withModules(List<String> others) {
        return new CompatibilityOptions(strict, div1, ignoreErrors, others);
    }

    /** All that either asks for. */
    public CompatibilityOptions and(CompatibilityOptions other) {
        Set<String> both = new LinkedHashSet<>(modules);
        both.addAll(other.modules);
        return new CompatibilityOptions(
                strict || other.strict, div1 || other.div1, ignoreErrors || other.ignoreErrors, List.copyOf(both));
    }
}
