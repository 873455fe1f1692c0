package trece.app.tools.asset;

import java.util.function.Consumer;
import picocli.CommandLine.Model.CommandSpec;
import trece.vm.core.text.ControlCharacters;

/** Where the asset commands send what is odd but no reason to stop. */
final class WarningSink {
    private WarningSink() {}

    static Consumer<String> of(CommandSpec command) {
        return warning ->
                command.commandLine().getErr().println(ControlCharacters.escape("trece: warning: " + warning));
    }
}
