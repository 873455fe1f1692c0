package trece.app.window.launcher;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.hint;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.onKey;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.spacer;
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
import trece.app.window.settings.Setting;
import trece.app.window.settings.Settings;
import trece.app.window.theme.Logo;

/** The first screen: the list of cartridges, and a large preview of the selected one. */
public final class LauncherView extends BorderPane {
    private static final int LABEL_WIDTH = 320;
    private static final int LABEL_HEIGHT = 200;

    /** The space that everything but the preview needs. */
    private static final int OTHER_WIDTH = 320;

    private static final int OTHER_HEIGHT = 200;
    private static final int LIST_WIDTH = 258;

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
        onKey(list, KeyCode.ENTER, this::playSelected);
        onKey(list, KeyCode.DELETE, this::removeSelected);
        onKey(this, KeyCode.O, this::chooseFile);
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                playSelected();
            }
        });
        preview.setOnMouseClicked(event -> playSelected());
    }

    /** Fills the list on a background thread, because a recent cartridge may be on a slow disk. */
    public void open(String selected) {
        list.requestFocus();
        List<String> locations = Stream.concat(
                        CartridgeFiles.bundledNames().stream(), settings.get(Setting.RECENT).stream())
                .distinct()
                .toList();
        new Thread(
                        () -> locations.forEach(location -> {
                            CartridgeEntry entry = CartridgeEntry.of(location, folders);
                            Platform.runLater(() -> addEntry(entry, location.equals(selected)));
                        }),
                        "trece-launcher")
                .start();
    }

    private void addEntry(CartridgeEntry entry, boolean selected) {
        list.getItems().add(entry);
        if (selected || list.getSelectionModel().isEmpty()) {
            list.getSelectionModel().selectLast();
        }
    }

    private Node header() {
        Label tagline = label("A fantasy console for DIV games", "muted");
        HBox.setMargin(tagline, new Insets(0, 0, 0, 4));
        HBox header = row(12, new ImageView(Logo.wordmark(5)), tagline, spacer(), button("Open…", this::chooseFile));
        header.setPadding(new Insets(0, 0, 0, 6));
        return header;
    }

    private Node body() {
        list.setMinWidth(LIST_WIDTH);
        list.setMaxWidth(LIST_WIDTH);
        description.setWrapText(true);
        description.setMaxHeight(40);
        VBox text = new VBox(2, title, description);
        HBox.setHgrow(text, Priority.ALWAYS);
        text.setPrefWidth(0);
        Button playButton = button("Play", this::playSelected, "primary");
        playButton.setMinWidth(96);
        HBox caption = row(20, text, playButton);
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
                        spacer(),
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

    private void playSelected() {
        CartridgeEntry selected = list.getSelectionModel().getSelectedItem();
        if (selected != null) {
            play.accept(selected.location());
        }
    }

    private void removeSelected() {
        CartridgeEntry selected = list.getSelectionModel().getSelectedItem();
        if (selected != null && !selected.isBundled()) {
            settings.removeRecent(selected.location());
            list.getItems().remove(selected);
        }
    }

    private void chooseFile() {
        FileChooser chooser = new FileChooser();
        chooser.setTitle("Open a cartridge");
        chooser.getExtensionFilters()
                .addAll(
                        new FileChooser.ExtensionFilter(
                                "Games", "*.prg", "*.PRG", "*.exe", "*.EXE", "*.zip", "*.ZIP", "*.001", "*.cart",
                                "*.CART"),
                        new FileChooser.ExtensionFilter("All files", "*"));
        File file = chooser.showOpenDialog(getScene().getWindow());
        if (file != null) {
            play.accept(file.getPath());
        }
    }
}
