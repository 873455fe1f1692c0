package trece.app.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.io.UserFolders;
import trece.app.storage.cart.CompatibilityOptions;

/**
 * What {@code trece run} was asked to do.
 *
 * @param cart a path, or the name of a bundled cartridge
 * @param flags the values of each option that was given, all of them checked
 */
public record RunRequest(String cart, Map<RunFlag, List<String>> flags, UserFolders folders) {
    public RunRequest {
        flags = Map.copyOf(flags);
    }

    public static RunRequest windowed(String cart) {
        return windowed(cart, UserFolders.ofThisUser());
    }

    public static RunRequest windowed(String cart, UserFolders folders) {
        return new RunRequest(cart, Map.of(), folders);
    }

    public static RunRequest headless(String cart) {
        return windowed(cart).with(RunFlag.HEADLESS);
    }

    /** Turns a switch on. */
    public RunRequest with(RunFlag flag) {
        return with(flag, "");
    }

    /** Sets an option's value or, if the option repeats, adds one. */
    public RunRequest with(RunFlag flag, String value) {
        String objection = flag.validate(value);
        if (objection != null) {
            throw new UserError(flag.spelling() + " takes " + objection + ", not '" + value + "'");
        }
        List<String> values = new ArrayList<>(flag.repeats() ? values(flag) : List.of());
        values.add(value);
        return replacing(flag, values);
    }

    public RunRequest withOptions(CompatibilityOptions options) {
        return replacing(RunFlag.MODULE, options.modules())
                .switching(RunFlag.STRICT, options.strict())
                .switching(RunFlag.DIV1, options.div1())
                .switching(RunFlag.IGNORE_ERRORS, options.ignoreErrors());
    }

    public RunRequest without(RunFlag flag) {
        return replacing(flag, List.of());
    }

    public RunRequest withCart(String other) {
        return new RunRequest(other, flags, folders);
    }

    private RunRequest switching(RunFlag flag, boolean on) {
        return on ? with(flag) : without(flag);
    }

    private RunRequest replacing(RunFlag flag, List<String> values) {
        Map<RunFlag, List<String>> changed = new EnumMap<>(RunFlag.class);
        changed.putAll(flags);
        changed.put(flag, List.copyOf(values));
        return new RunRequest(cart, changed, folders);
    }

    public boolean has(RunFlag flag) {
        return !values(flag).isEmpty();
    }

    /** Whether it is played in a window from the start, and so with the user's own saves and modules. */
    boolean isPlayersOwn() {
        return !has(RunFlag.HEADLESS) && !has(RunFlag.REPLAY);
    }

    public boolean watch() {
        return has(RunFlag.WATCH);
    }

    public CompatibilityOptions options() {
        return new CompatibilityOptions(
                has(RunFlag.STRICT), has(RunFlag.DIV1), has(RunFlag.IGNORE_ERRORS), values(RunFlag.MODULE));
    }

    public List<String> values(RunFlag flag) {
        return flags.getOrDefault(flag, List.of());
    }

    public OptionalInt number(RunFlag flag) {
        return has(flag) ? OptionalInt.of(Integer.parseInt(values(flag).get(0))) : OptionalInt.empty();
    }

    public Optional<Path> path(RunFlag flag) {
        return has(flag) ? Optional.of(InputFiles.path(values(flag).get(0))) : Optional.empty();
    }

    /** The values of an option of the form {@code N=FILE}. */
    List<FileAtFrame> filesAtFrames(RunFlag flag) {
        List<FileAtFrame> files = new ArrayList<>();
        for (String value : values(flag)) {
            String[] parts = value.split("=", 2);
            files.add(new FileAtFrame(Integer.parseInt(parts[0]), InputFiles.path(parts[1])));
        }
        return files;
    }

    record FileAtFrame(int frame, Path file) {}
}
