package trece.app.window.game;

import trece.app.io.UserFolders;
import trece.app.window.play.Peripherals;
import trece.app.window.settings.Settings;
import trece.app.window.theme.Toasts;

/** What a window lends to each game that is played in it. */
public record Venue(UserFolders folders, Settings settings, Peripherals peripherals, Toasts toasts) {}
