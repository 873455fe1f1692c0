package trece.app.cli;

import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import trece.app.io.Terminal;
import trece.app.run.RunFlag;
import trece.app.run.RunRequest;

/** A command that opens cartridges, and so shares some options with {@code trece run}. */
abstract class Subcommand implements Callable<Integer> {
    static final String CART_HELP = "A .prg file, a folder, a packed .cart, or the name of a bundled cartridge.";

    /** The options that decide how a cartridge compiles. */
    static final Set<RunFlag> COMPILING_FLAGS =
            Set.of(RunFlag.ROOT, RunFlag.MODULE, RunFlag.TRUST, RunFlag.STRICT, RunFlag.DIV1, RunFlag.IGNORE_ERRORS);

    @Spec
    @Nullable
    CommandSpec spec;

    abstract Set<RunFlag> runFlags();

    final RunRequest withRunFlags(RunRequest request) {
        return RunFlags.addedTo(request, Objects.requireNonNull(spec));
    }

    final Terminal terminal() {
        return ((TreceCommand) Objects.requireNonNull(spec).root().userObject()).terminal();
    }
}
