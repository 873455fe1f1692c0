package trece.app.window.game;

import trece.app.emulation.SharedAudioAndThreads;
import trece.app.io.UserFolders;
import trece.app.window.input.KeyIdentifier;
import trece.app.window.settings.Settings;
import trece.app.window.theme.Toasts;

/**
 * The services that the window shares among its games.
 *
 * @param authorTools whether the debugger, the modules page and saving tests are offered
 */
public record WindowServices(
        UserFolders folders,
        Settings settings,
        SharedAudioAndThreads shared,
        KeyIdentifier keys,
        Toasts toasts,
        boolean authorTools) {}
