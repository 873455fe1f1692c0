package trece.app.window;

import java.util.Optional;
import trece.app.io.UserFolders;
import trece.app.platform.JavaFxRuntime;
import trece.app.run.LenientFallbacks;
import trece.app.run.RunRequest;

/** Opens the window. Each method returns the exit status once it is closed; JavaFX is not loaded before a call. */
public final class Gui {
    private Gui() {}

    /** Shows the launcher, to which every game returns. */
    public static int launcher(UserFolders folders) {
        JavaFxRuntime.addToClassPath();
        return FxBootstrap.run(status -> new MainWindow(WindowEdition.TRECE, folders, status).startAtLauncher());
    }

    /** Plays one cartridge. If it cannot be opened, the error is thrown before any window opens. */
    public static int play(RunRequest request) {
        return play(request, WindowEdition.TRECE);
    }

    /** Plays an exported game under its own name and icon (a PNG file's bytes), with no launcher and no debugger. */
    public static int playExported(RunRequest request, String name, Optional<byte[]> icon) {
        return play(request, new WindowEdition(name, icon, true));
    }

    private static int play(RunRequest request, WindowEdition edition) {
        LenientFallbacks.openCartridge(request).close();
        JavaFxRuntime.addToClassPath();
        return FxBootstrap.run(status -> new MainWindow(edition, request.folders(), status).startWith(request));
    }
}
