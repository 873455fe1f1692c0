package trece.app.cli;

import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import trece.app.io.Terminal;
import trece.app.run.RunFlag;
import trece.app.run.RunRequest;

/** A command of {@code trece} that prints through its terminal. */
abstract class Subcommand implements Callable<Integer> {
    static final String CART_HELP = "A .prg file, a folder, a packed .cart, or the name of a bundled cartridge.";

    /** The options that decide how a cartridge compiles. */
    static final Set<RunFlag> COMPILING_FLAGS =
            Set.of(RunFlag.ROOT, RunFlag.MODULE, RunFlag.TRUST, RunFlag.STRICT, RunFlag.DIV1, RunFlag.IGNORE_ERRORS);

    @Spec
    @Nullable
    CommandSpec spec;

    /** The options that it shares with {@code trece run}. */
    Set<RunFlag> runFlags() {
        return Set.of();
    }

    final RunRequest withRunFlags(RunRequest request) {
        return RunFlags.addedTo(request, Objects.requireNonNull(spec));
    }

    final Terminal terminal() {
        return root().<TreceCommand>getCommand().terminal();
    }

    final CommandLine root() {
        return Objects.requireNonNull(spec).root().commandLine();
    }
}
