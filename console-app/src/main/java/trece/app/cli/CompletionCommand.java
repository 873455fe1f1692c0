package trece.app.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import trece.app.run.ExitStatus;

@Command(
        name = "completion",
        description = "Print the script that completes commands and options in bash and zsh.",
        footer = {"%nExample, for ~/.bashrc or ~/.zshrc:", "  source <(trece completion)"})
final class CompletionCommand extends Subcommand {
    @Override
    public Integer call() {
        terminal().printRaw(AutoComplete.bash(root().getCommandName(), root()));
        return ExitStatus.OK;
    }
}
