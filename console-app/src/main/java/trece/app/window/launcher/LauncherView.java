package trece.app.window.launcher;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.gap;
import static trece.app.window.theme.Widgets.hint;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.onKey;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.styled;

import java.io.File;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.IntegerBinding;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import trece.app.io.UserFolders;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.window.settings.Settings;
import trece.app.window.theme.Logo;

/** The first screen: a shelf of cartridges, and the chosen one as large as there is room for. */
public final class LauncherView extends BorderPane {
    private static final int LABEL_WIDTH = 320;
    private static final int LABEL_HEIGHT = 200;

    /** What everything but the preview takes. */
    private static final int OTHER_WIDTH = 320;

    private static final int OTHER_HEIGHT = 200;
    private static final int SHELF_WIDTH = 258;

    private final Settings settings;
    private final UserFolders folders;
    private final Consumer<String> play;
    private final CartridgeList list = new CartridgeList();
    private final StackPane preview = styled(new StackPane(), "preview");
    private final IntegerBinding zoom = Bindings.createIntegerBinding(
            () -> (int) Math.max(
                    1, Math.min((getWidth() - OTHER_WIDTH) / LABEL_WIDTH, (getHeight() - OTHER_HEIGHT) / LABEL_HEIGHT)),
            widthProperty(),
            heightProperty());
    private final Label title = label("", "heading");
    private final Label description = label("", "muted");

    public LauncherView(Settings settings, UserFolders folders, Consumer<String> play) {
        this.settings = settings;
        this.folders = folders;
        this.play = play;
        styled(this, "launcher").setId("launcher");
        VBox page = new VBox(14, header(), body());
        page.setPadding(new Insets(16, 20, 8, 20));
        page.maxWidthProperty().bind(zoom.multiply(LABEL_WIDTH).add(OTHER_WIDTH));
        page.setMinSize(0, 0);
        setMinSize(0, 0);
        onChange(zoom, times -> describe(list.getSelectionModel().getSelectedItem()));
        setCenter(page);
        setBottom(hints());
        onChange(list.getSelectionModel().selectedItemProperty(), this::describe);
        onKey(list, KeyCode.ENTER, this::playChosen);
        onKey(list, KeyCode.DELETE, this::forgetChosen);
        onKey(this, KeyCode.O, this::chooseFile);
        onKey(this, KeyCode.F11, () -> settings.fullScreen.set(!settings.fullScreen.get()));
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                playChosen();
            }
        });
        preview.setOnMouseClicked(event -> playChosen());
    }

    /** Fills the shelf, away from the window's thread since a recent cartridge may be on a slow disk. */
    public void open(String chosen) {
        list.requestFocus();
        List<String> locations = Stream.concat(CartridgeFiles.bundledNames().stream(), settings.recent.get().stream())
                .distinct()
                .toList();
        new Thread(
                        () -> locations.forEach(location -> {
                            CartridgeEntry entry = CartridgeEntry.of(location, folders);
                            Platform.runLater(() -> shelve(entry, location.equals(chosen)));
                        }),
                        "trece-shelf")
                .start();
    }

    private void shelve(CartridgeEntry entry, boolean chosen) {
        list.getItems().add(entry);
        if (chosen || list.getSelectionModel().isEmpty()) {
            list.getSelectionModel().selectLast();
        }
    }

    private Node header() {
        Label motto = label("A fantasy console for DIV games", "muted");
        HBox.setMargin(motto, new Insets(0, 0, 0, 4));
        HBox header = row(12, new ImageView(Logo.name(5)), motto, gap(), button("Open…", this::chooseFile));
        header.setPadding(new Insets(0, 0, 0, 6));
        return header;
    }

    private Node body() {
        list.setMinWidth(SHELF_WIDTH);
        list.setMaxWidth(SHELF_WIDTH);
        description.setWrapText(true);
        description.setMaxHeight(40);
        VBox words = new VBox(2, title, description);
        HBox.setHgrow(words, Priority.ALWAYS);
        words.setPrefWidth(0);
        Button playButton = button("Play", this::playChosen, "primary");
        playButton.setMinWidth(96);
        HBox caption = row(20, words, playButton);
        caption.setAlignment(Pos.TOP_LEFT);
        HBox body = new HBox(20, list, new VBox(12, preview, caption));
        VBox.setVgrow(body, Priority.ALWAYS);
        return body;
    }

    private static Node hints() {
        return styled(
                row(
                        18,
                        hint("↑↓", "Choose"),
                        hint("Enter", "Play"),
                        hint("O", "Open"),
                        hint("Del", "Forget"),
                        hint("F12", "Menu, in a game"),
                        gap(),
                        label("Drop a .prg, a .cart or a folder here", "muted", "small")),
                "hints");
    }

    private void describe(@Nullable CartridgeEntry entry) {
        if (entry != null) {
            preview.getChildren()
                    .setAll(CartridgeList.framed(
                            entry.picture(), entry.title(), LABEL_WIDTH * zoom.get(), LABEL_HEIGHT * zoom.get()));
            title.setText(entry.title());
            description.setText(entry.description());
        }
    }

    private void playChosen() {
        CartridgeEntry chosen = list.getSelectionModel().getSelectedItem();
        if (chosen != null) {
            play.accept(chosen.location());
        }
    }

    private void forgetChosen() {
        CartridgeEntry chosen = list.getSelectionModel().getSelectedItem();
        if (chosen != null && !chosen.isBundled()) {
            settings.forget(chosen.location());
            list.getItems().remove(chosen);
        }
    }

    private void chooseFile() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Open a cartridge");
        chooser.getExtensionFilters()
                .add(new FileChooser.ExtensionFilter("Programs and cartridges", "*.prg", "*.PRG", "*.cart", "*.CART"));
        File file = chooser.showOpenDialog(getScene().getWindow());
        if (file != null) {
            play.accept(file.getPath());
        }
    }
}
