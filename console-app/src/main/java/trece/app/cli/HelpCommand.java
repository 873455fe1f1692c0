package trece.app.cli;

import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import trece.app.io.UserError;
import trece.app.run.ExitStatus;

/**
 * {@code trece help}. Picocli's built-in help command would clash with the {@code --help} that every command inherits.
 */
@Command(
        name = "help",
        description = "Show the help of a command.",
        footer = {"%nExample:", "  trece help module build"})
final class HelpCommand extends Subcommand {
    @Parameters(paramLabel = "COMMAND", description = "A command, and its subcommand if it has them.")
    List<String> words = List.of();

    @Override
    public Integer call() {
        CommandLine command = root();
        for (String word : words) {
            command = command.getSubcommands().get(word);
            if (command == null) {
                throw new UserError("there is no command '" + String.join(" ", words) + "': try trece --help");
            }
        }
        command.usage(command.getOut(), command.getColorScheme());
        return ExitStatus.OK;
    }
}
