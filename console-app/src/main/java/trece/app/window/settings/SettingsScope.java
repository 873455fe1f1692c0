package trece.app.window.settings;

/** Which games a value applies to. */
public enum SettingsScope {
    ALL_GAMES("All games"),
    THIS_GAME("This game");

    private final String label;

    SettingsScope(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
