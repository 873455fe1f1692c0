package trece.app.window;

import trece.app.io.UserFolders;
import trece.app.platform.JavaFxRuntime;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;

/** Opens the window. Each method returns the exit status once it is closed; JavaFX is not loaded before a call. */
public final class Gui {
    private Gui() {}

    /** Shows the launcher, to which every game returns. */
    public static int launcher(UserFolders folders) {
        JavaFxRuntime.addToClassPath();
        return FxBootstrap.run(status -> new MainWindow(folders, status).startAtLauncher());
    }

    /** Plays one cartridge. If it cannot be opened, the error is thrown before any window opens. */
    public static int play(RunRequest request) {
        CartridgeFiles.open(request.cart()).close();
        JavaFxRuntime.addToClassPath();
        return FxBootstrap.run(status -> new MainWindow(request.folders(), status).startWith(request));
    }
}
