package trece.app.window.launcher;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.styled;

import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.layout.StackPane;
import trece.app.window.screen.FxImages;

/** A game's picture in a frame of a fixed size, or the initial of its title if it has none. */
final class PictureFrame extends StackPane {
    private final int width;
    private final int height;

    PictureFrame(int width, int height) {
        this.width = width;
        this.height = height;
        styled(this, "thumbnail").setMinSize(width, height);
        setMaxSize(width, height);
    }

    void show(Optional<Image> picture, String title) {
        getChildren()
                .setAll(picture.<Node>map(image -> FxImages.filling(image, width, height))
                        .orElseGet(() -> initialOf(title)));
    }

    private Node initialOf(String title) {
        Label initial = label(
                title.isEmpty() ? "" : Character.toString(Character.toUpperCase(title.codePointAt(0))), "section");
        initial.setStyle("-fx-font-size: " + height / 2 + "px; -fx-padding: 0");
        return initial;
    }
}
