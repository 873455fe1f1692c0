package trece.app.run;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import trece.app.io.InputFiles;
import trece.app.io.OutputPathChecker;
import trece.app.io.UserError;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.Manifest;

/** Checks, before a run starts, that its outputs are writable and would overwrite none of its inputs. */
final class RunPathChecker {
    /** Loaded and saved states share a role, so that a run may replace the state that it loaded. */
    private static final String STATE = "a state";

    private RunPathChecker() {}

    static void check(CartridgeFiles cart, RunRequest request) {
        OutputOptions outputs = request.outputs();
        OutputPathChecker checker = new OutputPathChecker();
        checker.addInput(cart.program(), "the program");
        checker.addInput(cart.file(), "the cartridge");
        cart.find(Manifest.FILE_NAME).ifPresent(file -> checker.addInput(file, "the manifest"));
        request.replay().ifPresent(file -> checker.addInput(file, "the file of --replay"));
        request.loadState().ifPresent(file -> checker.addInput(file, STATE));
        request.options().modules().forEach(module -> checker.addInput(InputFiles.path(module), "a module"));

        checkFile(checker, "--record", outputs.recording());
        if (!OutputOptions.STANDARD_OUTPUT.equals(outputs.transcript())) {
            checkFile(checker, "--transcript", outputs.transcript());
        }
        checkFile(checker, "--wav", outputs.wav());
        checkFile(checker, "--gif", outputs.gif());
        outputs.screenshots().forEach(shot -> checker.addOutput(shot.file(), "the file of --shot"));
        outputs.states().forEach(state -> checker.addOutput(state.file(), STATE));
    }

    private static void checkFile(OutputPathChecker checker, String option, @Nullable Path file) {
        if (OutputOptions.STANDARD_OUTPUT.equals(file)) {
            throw new UserError(option + " takes a file: only a transcript goes to standard output");
        }
        if (file != null) {
            checker.addOutput(file, "the file of " + option);
        }
    }
}
