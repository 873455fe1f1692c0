package trece.app.tools.asset;

import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;
import trece.vm.core.text.ControlCharacters;

/** Prints the asset commands' warnings to standard error. */
final class WarningSink {
    private WarningSink() {}

    static Consumer<String> of(CommandSpec command) {
        return warning ->
                command.commandLine().getErr().println(ControlCharacters.escape("trece: warning: " + warning));
    }
}
