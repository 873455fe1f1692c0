package trece.app.tools.module;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import trece.app.run.ExitStatus;
import trece.loader.image.ModuleException;
import trece.vm.core.text.ControlCharacters;

/** The base class of the {@code module} commands. An error in the module gives a message and status 1. */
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
            printError(String.valueOf(e.getMessage()));
            return ExitStatus.FAILED;
        }
    }

    /** Escapes control characters, since names come from untrusted files. */
    final void println(String text) {
        Objects.requireNonNull(spec).commandLine().getOut().println(ControlCharacters.escape(text));
    }

    final void printError(String text) {
        Objects.requireNonNull(spec).commandLine().getErr().println(ControlCharacters.escape(text));
    }
}
