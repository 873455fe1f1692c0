package trece.app.cli;

import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import trece.app.io.Terminal;

/** The base class of the top-level commands, which gives them the terminal to print to. */
abstract class Subcommand implements Callable<Integer> {
    static final String CART_HELP =
            "A .prg file, a compiled .EXE, an installer's .001, a folder, a .zip, a packed .cart, or the name of a bundled cartridge.";

    @Spec
    @Nullable
    CommandSpec spec;

    final Terminal terminal() {
        return root().<TreceCommand>getCommand().terminal();
    }

    final CommandLine root() {
        return Objects.requireNonNull(spec).root().commandLine();
    }
}
