package trece.app.window;

import java.util.Optional;

/**
 * What the window presents itself as: Trece, or one exported game.
 *
 * @param icon the bytes of a PNG file; without one, Trece's own icon is used
 * @param exported whether the window is that of one game alone, with no tools for authors and no way to open another
 */
record WindowEdition(String name, Optional<byte[]> icon, boolean exported) {
    static final WindowEdition TRECE = new WindowEdition("Trece", Optional.empty(), false);

    String titleWhilePlaying(String game) {
        return exported ? name : game + " – " + name;
    }
}
