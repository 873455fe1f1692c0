package trece.app.cli;

import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.commons.io.output.AppendableWriter;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;
import trece.app.cli.OptionValues.InvalidValueException;
import trece.app.io.Log;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.io.UserFolders;
import trece.app.run.ExitStatus;
import trece.app.run.OutputOptions.FileAtFrame;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.tools.asset.AssetCommand;
import trece.app.tools.module.ModuleCommand;
import trece.app.tools.scaffold.NewCommand;
import trece.app.window.Gui;
import trece.vm.compiler.source.Suggestions;

@Command(
        name = "trece",
        description = {
            "A fantasy console that runs DIV Games Studio programs frame for frame.",
            "Without a command it opens the launcher, or plays the game whose path is given.%n"
        },
        versionProvider = TreceCommand.Version.class,
        subcommands = {
            RunCommand.class,
            CheckCommand.class,
            TestCommand.class,
            NewCommand.class,
            AssetCommand.class,
            PackCommand.class,
            ExportCommand.class,
            DisassembleCommand.class,
            ModuleCommand.class,
            LspCommand.class,
            CompletionCommand.class,
            ClasspathCommand.class,
            HelpCommand.class,
        },
        footer = {
            "%nExamples:",
            "  trece run cometa        play a bundled game",
            "  trece new mygame        start a game of your own",
            "  trece test mygame       run its tests",
            "  trece run --help        list a command's options"
        })
final class TreceCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            description = "Show the version.")
    boolean version;

    private TreceCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Option(names = "--verbose", scope = ScopeType.INHERIT, description = "Log each step to standard error.")
    void setVerbose(boolean verbose) {
        if (verbose) {
            Log.enableVerbose();
        }
    }

    static int execute(Terminal terminal, String... args) {
        CommandLine line = new CommandLine(new TreceCommand(terminal));
        for (CommandLine command : line.getSubcommands().values()) {
            if (command.getCommand() instanceof Subcommand) {
                command.getCommandSpec().usageMessage().abbreviateSynopsis(true).sortOptions(false);
            }
        }
        PrintWriter out = new PrintWriter(new OutputStreamWriter(terminal.out(), StandardCharsets.UTF_8), true);
        int status = line.setOut(out)
                .setErr(new PrintWriter(new AppendableWriter<>(terminal.err()), true))
                .setColorScheme(CommandLine.Help.defaultColorScheme(terminal.supportsColour() ? Ansi.ON : Ansi.OFF))
                .setExpandAtFiles(false)
                .registerConverter(Path.class, OptionValues::path)
                .registerConverter(FileAtFrame.class, OptionValues::fileAtFrame)
                .setParameterExceptionHandler((exception, words) -> reportUsageError(exception, terminal))
                .setExecutionExceptionHandler((failure, command, parsed) -> CommandDispatcher.report(failure, terminal))
                .execute(args);
        out.flush();
        return status;
    }

    private static int reportUsageError(ParameterException exception, Terminal terminal) {
        if (exception.getCause() instanceof InvalidValueException invalid) {
            String name = exception.getArgSpec() instanceof OptionSpec option
                    ? option.longestName()
                    : exception.getArgSpec().paramLabel();
            String message = name + " takes "
                    + String.valueOf(invalid.getMessage())
                            .replace(OptionValues.LABEL, exception.getArgSpec().paramLabel())
                    + ", not '" + exception.getValue() + "'";
            return CommandDispatcher.report(new UserError(message), terminal);
        }
        if (exception.getCause() instanceof UserError error) {
            return CommandDispatcher.report(error, terminal);
        }
        String command = exception.getCommandLine().getCommandSpec().qualifiedName();
        terminal.printError(command + ": " + exception.getMessage());
        if (exception instanceof UnmatchedArgumentException unmatched) {
            suggest(unmatched, terminal);
        }
        terminal.printError("Try '" + command + " --help'.");
        return ExitStatus.USAGE_ERROR;
    }

    /** Suggests a command. Picocli's own suggestions are poor: for "tset" it offers "asset" and "completion". */
    private static void suggest(UnmatchedArgumentException unmatched, Terminal terminal) {
        CommandLine line = unmatched.getCommandLine();
        String word = unmatched.getUnmatched().get(0);
        if (unmatched.isUnknownOption()) {
            unmatched.printSuggestions(terminal.err());
        } else if (line.getParent() == null && CartridgeFiles.exists(word)) {
            terminal.printError("help: did you mean trece run " + Terminal.quoted(word) + "?");
        } else if (!line.getSubcommands().isEmpty()) {
            Set<String> commands = line.getSubcommands().keySet();
            terminal.printError(
                    "help: " + Suggestions.suggest(word, commands, "the commands are " + String.join(", ", commands)));
        }
    }

    Terminal terminal() {
        return terminal;
    }

    @Override
    public Integer call() {
        return Gui.launcher(UserFolders.forCurrentUser());
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            String release = TreceCommand.class.getPackage().getImplementationVersion();
            return new String[] {
                "trece " + Objects.requireNonNullElse(release, "(not packaged)"),
                "Java " + Runtime.version() + " on " + System.getProperty("os.name")
            };
        }
    }
}
