package trece.app.window.launcher;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.styled;

import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.image.Image;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import trece.app.window.screen.FxImages;

/** The list of cartridges: the bundled ones, then the recent ones, each kind under its heading. */
final class CartridgeList extends ListView<CartridgeEntry> {
    static final int THUMBNAIL_WIDTH = 80;
    static final int THUMBNAIL_HEIGHT = 50;

    CartridgeList() {
        styled(this, "cartridge-list").setId("cartridges");
        setCellFactory(list -> new Row());
    }

    /** A cartridge's picture in a frame of the given size, or its initial if it has none. */
    static StackPane framed(Optional<Image> picture, String title, int width, int height) {
        Node content = picture.<Node>map(image -> FxImages.fitted(image, width, height))
                .orElseGet(() -> initial(title, height));
        StackPane frame = styled(new StackPane(content), "thumbnail");
        frame.setMinSize(width, height);
        frame.setMaxSize(width, height);
        return frame;
    }

    private static Node initial(String title, int height) {
        Node initial = label(title.isEmpty() ? "" : Character.toString(Character.toUpperCase(title.codePointAt(0))));
        initial.setStyle("-fx-font-size: " + height / 2 + "px");
        return styled(initial, "section");
    }

    private final class Row extends ListCell<CartridgeEntry> {
        Row() {
            // A preferred width of 0 makes the row as wide as the list, so that a long title is truncated.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable CartridgeEntry entry, boolean empty) {
            super.updateItem(entry, empty);
            setGraphic(entry == null ? null : describe(entry));
        }

        private Node describe(CartridgeEntry entry) {
            VBox text = new VBox(2, label(entry.title(), "strong"), label(entry.byline(), "muted", "small"));
            text.setAlignment(Pos.CENTER_LEFT);
            VBox box = new VBox(styled(
                    row(10, framed(entry.thumbnail(), entry.title(), THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT), text),
                    "cart"));
            int index = getIndex();
            if (index == 0 || getItems().get(index - 1).isBundled() != entry.isBundled()) {
                box.getChildren().add(0, label(entry.isBundled() ? "BUNDLED" : "RECENT", "section"));
                box.setPadding(new Insets(index == 0 ? 0 : 10, 0, 0, 0));
            }
            return box;
        }
    }
}
