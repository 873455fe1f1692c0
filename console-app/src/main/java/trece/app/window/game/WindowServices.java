package trece.app.window.game;

import trece.app.emulation.Peripherals;
import trece.app.io.UserFolders;
import trece.app.window.settings.Settings;
import trece.app.window.theme.Toasts;

/** What a window lends to each game that is played in it. */
public record WindowServices(UserFolders folders, Settings settings, Peripherals peripherals, Toasts toasts) {}
