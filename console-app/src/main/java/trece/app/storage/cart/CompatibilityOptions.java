package trece.app.storage.cart;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The options that affect a cartridge's behaviour, which a manifest or a replay may set. Only the command line can
 * trust a module or add a root outside the cartridge.
 *
 * @param modules names or files, in load order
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
     * Parses switches such as {@code --strict}.
     *
     * @throws IllegalArgumentException for an unknown switch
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

    /** The enabled switches, separated by spaces. */
    public String switches() {
        return ((strict ? STRICT + " " : "") + (div1 ? DIV1 + " " : "") + (ignoreErrors ? IGNORE_ERRORS : "")).strip();
    }

    public CompatibilityOptions withDiv1() {
        return new CompatibilityOptions(strict, true, ignoreErrors, modules);
    }

    public CompatibilityOptions withModules(List<String> others) {
        return new CompatibilityOptions(strict, div1, ignoreErrors, others);
    }

    /** The union of both sets of options. */
    public CompatibilityOptions union(CompatibilityOptions other) {
        Set<String> both = new LinkedHashSet<>(modules);
        both.addAll(other.modules);
        return new CompatibilityOptions(
                strict || other.strict, div1 || other.div1, ignoreErrors || other.ignoreErrors, List.copyOf(both));
    }
}
