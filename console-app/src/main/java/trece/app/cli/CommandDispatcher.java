package trece.app.cli;

import java.io.File;
import java.nio.file.InvalidPathException;
import java.util.Optional;
import java.util.stream.Stream;
import trece.app.io.ExportedGame;
import trece.app.io.InputFiles;
import trece.app.io.Log;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.run.ExitStatus;
import trece.app.run.HeadlessRun;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.window.Gui;

/** Runs a command line, and turns any exception into a message and an exit status. */
public final class CommandDispatcher {
    /** EX_SOFTWARE of sysexits.h. */
    private static final int INTERNAL_ERROR = 70;

    private CommandDispatcher() {}

    public static int execute(Terminal terminal, String... args) {
        try {
            String[] words = namesGame(args)
                    ? Stream.concat(Stream.of(RunCommand.NAME), Stream.of(args)).toArray(String[]::new)
                    : args;
            RunRequest request = FastRunParser.parse(words);
            int status = request != null ? run(request, terminal) : TreceCommand.execute(terminal, words);
            UserError lostOutput = terminal.outputFailure().orElse(null);
            return lostOutput == null || status == ExitStatus.USAGE_ERROR ? status : report(lostOutput, terminal);
        } catch (RuntimeException | Error e) {
            return report(e, terminal);
        }
    }

    /** Whether the line starts with a path, as when a file manager opens a game. No command has a dot or a slash. */
    private static boolean namesGame(String... args) {
        return args.length > 0
                && !args[0].startsWith("-")
                && (args[0].contains(".") || args[0].contains("/") || args[0].contains(File.separator));
    }

    static int run(RunRequest request, Terminal terminal) {
        return request.headless() ? HeadlessRun.run(request, terminal) : play(request);
    }

    private static int play(RunRequest request) {
        ExportedGame exported = ExportedGame.current().orElse(null);
        if (exported == null) {
            return Gui.play(request);
        }
        try (CartridgeFiles cart = CartridgeFiles.open(exported.cart())) {
            byte[] icon = InputFiles.read(exported.icon(), InputFiles.MEGABYTE);
            return Gui.playExported(request, cart.title(), Optional.of(icon));
        }
    }

    static int report(Throwable failure, Terminal terminal) {
        Log.exception(failure);
        if (failure instanceof UserError) {
            terminal.printError("trece: " + failure.getMessage());
            return ExitStatus.USAGE_ERROR;
        }
        if (failure instanceof InvalidPathException name) {
            terminal.printError("trece: " + name.getInput() + " is not a file name here: " + name.getReason());
            return ExitStatus.USAGE_ERROR;
        }
        if (failure instanceof OutOfMemoryError) {
            terminal.printError("trece: Java ran out of memory; give it more, as with JAVA_TOOL_OPTIONS=-Xmx2g");
            return ExitStatus.FAILED;
        }
        terminal.printError("trece: internal error: " + failure
                + "\nThis is a bug in Trece. Please report it, with the output of --verbose.");
        return INTERNAL_ERROR;
    }
}
