package trece.app;

import java.util.Optional;
import trece.app.cli.CommandDispatcher;
import trece.app.io.ExportedGame;
import trece.app.io.Terminal;
import trece.app.run.ConsoleThreads;
import trece.app.run.Preloader;

/** The {@code trece} command. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        if (Main.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .getPath()
                .contains("!/")) {
            ExclamationPathClassLoader.runMain(Main.class, args);
            return;
        }
        Optional<ExportedGame> exported = ExportedGame.current();
        String[] commandLine = exported.isPresent() ? exported.get().commandLine(args) : args;
        ConsoleThreads.create(() -> System.exit(CommandDispatcher.execute(Terminal.standard(), commandLine)))
                .start();
        Preloader.run();
    }
}
