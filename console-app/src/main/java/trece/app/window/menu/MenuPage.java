package trece.app.window.menu;

/** The pages of the pause menu. */
public enum MenuPage {
    KEYS,
    SLOTS,
    CONTROLS,
    OPTIONS,
    MODULES
}
