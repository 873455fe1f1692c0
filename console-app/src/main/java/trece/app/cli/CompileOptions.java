package trece.app.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CompatibilityOptions;

/**
 * The options that decide how a cartridge compiles, shared by {@code run}, {@code check}, {@code test} and
 * {@code pack}.
 */
final class CompileOptions {
    @Option(names = "--root", paramLabel = "DIR", description = "Also look for the cartridge's files in DIR.")
    List<Path> roots = new ArrayList<>();

    @Option(
            names = "--module",
            paramLabel = "NAME|PATH",
            converter = OptionValues.NameConverter.class,
            description = "Load a stock module, a .java file, a DLL, a jar, or a folder of sources or classes.")
    List<String> modules = new ArrayList<>();

    @Option(
            names = "--trust",
            paramLabel = "NAME",
            converter = OptionValues.NameConverter.class,
            description = "Give this module unrestricted access to the Java API.")
    List<String> trustedModules = new ArrayList<>();

    @Option(names = "--strict", description = "Check indexes, process ids, null pointers and string lengths.")
    boolean strict;

    @Option(names = "--div1", description = "Allow assignments in conditions and a late IMPORT, as DIV 1 did.")
    boolean div1;

    @Option(names = "--ignore-errors", description = "Continue after every runtime error that can be ignored.")
    boolean ignoreErrors;

    @Option(
            names = "--lenient",
            negatable = true,
            description =
                    "Get the game started: guess the program, retry with --div1, and go on without missing sounds (default: only in a window).")
    @Nullable
    Boolean lenient;

    /** Starts a request for a headless run with these options. */
    RunRequest.Builder requestFor(String cart) {
        return RunRequest.builder(cart)
                .headless(true)
                .lenient(lenient)
                .addRoots(roots)
                .addTrustedModules(trustedModules)
                .options(new CompatibilityOptions(strict, div1, ignoreErrors, modules));
    }
}
