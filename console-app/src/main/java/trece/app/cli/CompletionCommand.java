package trece.app.cli;

import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.OptionSpec;
import trece.app.run.ExitStatus;

/** Prints the shell completion script. Picocli's own is not used as it is, because it passes file names to {@code compgen -W}, which runs any command substitution in them. */
@Command(
        name = "completion",
        description = "Print the script that completes commands and options in bash and zsh.",
        footer = {"%nExample, for ~/.bashrc or ~/.zshrc:", "  source <(trece completion)"})
final class CompletionCommand extends Subcommand {
    private static final String SCRIPT = """
            # Completion for trece, in bash and zsh.
            if [ -n "${ZSH_VERSION-}" ]; then
                autoload -U +X compinit && compinit
                autoload -U +X bashcompinit && bashcompinit
            fi

            # Sets $commands and $options for a command, or fails if there is no such command.
            _trece_describe() {
                case $1 in
            CASES
                    *) return 1 ;;
                esac
            }

            _trece_complete() {
                local current=${COMP_WORDS[COMP_CWORD]} command=trece commands options word i
                for ((i = 1; i < COMP_CWORD; i++)); do
                    _trece_describe "$command ${COMP_WORDS[i]}" && command="$command ${COMP_WORDS[i]}"
                done
                _trece_describe "$command"
                COMPREPLY=()
                while IFS= read -r word; do
                    COMPREPLY+=("$word")
                done < <(
                    case $current in
                        -*) compgen -W "$options" -- "$current" ;;
                        *) if [ -n "$commands" ]; then
                               compgen -W "$commands" -- "$current"
                           else
                               compgen -f -- "$current"
                           fi ;;
                    esac
                )
            }

            complete -F _trece_complete -o filenames -o default trece
            """;

    @Override
    public Integer call() {
        terminal().printRaw(SCRIPT.replace("CASES\n", cases(root())));
        return ExitStatus.OK;
    }

    private static String cases(CommandLine command) {
        String options = command.getCommandSpec().options().stream()
                .filter(option -> !option.hidden())
                .map(OptionSpec::longestName)
                .collect(Collectors.joining(" "));
        String own = "        '" + command.getCommandSpec().qualifiedName() + "') commands='"
                + String.join(" ", command.getSubcommands().keySet()) + "' options='" + options + "' ;;\n";
        return own
                + command.getSubcommands().values().stream()
                        .map(CompletionCommand::cases)
                        .collect(Collectors.joining());
    }
}
