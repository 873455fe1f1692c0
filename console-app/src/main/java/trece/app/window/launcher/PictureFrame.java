package trece.app.window.launcher;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.styled;

import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;

/** A game's picture in a frame of a fixed size, or the initial of its title if it has none. */
final class PictureFrame extends StackPane {
    private final ImageView view = new ImageView();
    private final Label initial = label("", "section");

    PictureFrame(int width, int height) {
        styled(this, "thumbnail").setMinSize(width, height);
        setMaxSize(width, height);
        view.setFitWidth(width);
        view.setFitHeight(height);
        view.setPreserveRatio(true);
        initial.setStyle("-fx-font-size: " + height / 2 + "px; -fx-padding: 0");
        getChildren().addAll(initial, view);
    }

    void clear() {
        show(Optional.empty(), "");
    }

    void show(Optional<Image> picture, String title) {
        view.setImage(picture.orElse(null));
        initial.setText(
                picture.isPresent() || title.isEmpty()
                        ? ""
                        : Character.toString(Character.toUpperCase(title.codePointAt(0))));
    }
}
