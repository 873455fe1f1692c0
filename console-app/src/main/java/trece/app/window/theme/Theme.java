package trece.app.window.theme;

import atlantafx.base.theme.PrimerDark;
import java.util.Objects;
import javafx.scene.Scene;
import javafx.scene.paint.Color;

/** The style sheets. */
public final class Theme {
    private Theme() {}

    public static void apply(Scene scene) {
        scene.setFill(Color.BLACK);
        scene.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheetBSS());
        scene.getStylesheets()
                .add(Objects.requireNonNull(Theme.class.getResource("trece.css"))
                        .toExternalForm());
    }
}
