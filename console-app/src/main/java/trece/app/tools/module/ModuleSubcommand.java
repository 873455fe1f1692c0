package trece.app.tools.module;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import trece.app.run.ExitStatus;
import trece.loader.image.ModuleException;
import trece.vm.core.text.ControlCharacters;

/** A command that ends with a message and status 1 if the module is at fault. */
abstract class ModuleSubcommand implements Callable<Integer> {
    @Spec
    @Nullable
    CommandSpec spec;

    abstract void run() throws ModuleException;

    @Override
    public final Integer call() {
        try {
            run();
            return ExitStatus.OK;
        } catch (ModuleException e) {
            complain(String.valueOf(e.getMessage()));
            return ExitStatus.FAILED;
        }
    }

    /** Names come from files that anyone may have written, so they are kept from acting on the terminal. */
    final void println(String text) {
        Objects.requireNonNull(spec).commandLine().getOut().println(ControlCharacters.escape(text));
    }

    final void complain(String text) {
        Objects.requireNonNull(spec).commandLine().getErr().println(ControlCharacters.escape(text));
    }
}
