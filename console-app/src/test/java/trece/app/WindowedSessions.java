package trece.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import trece.app.io.UserFolders;
import trece.app.run.CartridgeLoadException;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunRequest;
import trece.app.run.Session;
import trece.app.storage.cart.CartridgeFiles;
import trece.vm.host.Host;

/** Starts sessions as the window does, with the user's files in a temporary folder. */
public final class WindowedSessions {
    private WindowedSessions() {}

    public static Session start(Path folder, String source) {
        try {
            Path program = Files.writeString(
                    Files.createDirectories(folder.resolve("game")).resolve("game.prg"), source);
            RunRequest request = RunRequest.windowed(program.toString(), UserFolders.under(folder.resolve("home")));
            return Session.start(LoadedCartridge.load(CartridgeFiles.open(program), request), new Host() {});
        } catch (IOException | CartridgeLoadException e) {
            throw new AssertionError(e);
        }
    }

    public static void runFrames(Session session, int count) {
        for (int i = 0; i < count; i++) {
            session.step(List.of());
        }
    }

    public static int global(Session session, String name) {
        return session.console().inspector().globals().stream()
                .filter(value -> value.name().equals(name))
                .mapToInt(value -> Integer.parseInt(value.text()))
                .findFirst()
                .orElseThrow();
    }
}
