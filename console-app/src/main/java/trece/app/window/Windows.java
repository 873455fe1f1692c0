package trece.app.window;

import trece.app.cart.Cart;
import trece.app.io.UserFolders;
import trece.app.run.RunRequest;

/** Opens the window. Each method returns the exit status once it is closed; JavaFX is not loaded before a call. */
public final class Windows {
    private Windows() {}

    /** Shows the launcher, to which every game returns. */
    public static int launcher(UserFolders folders) {
        return Toolkit.run(status -> new Shell(folders, status).startAtLauncher());
    }

    /** Plays one cartridge. A mistake in its name belongs on the terminal, so no window opens for that. */
    public static int play(RunRequest request) {
        Cart.open(request.cart()).close();
        return Toolkit.run(status -> new Shell(request.folders(), status).startWith(request));
    }
}
