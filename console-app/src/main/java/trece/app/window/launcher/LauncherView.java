package trece.app.window.launcher;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.hint;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.spacer;
import static trece.app.window.theme.Widgets.styled;
import static trece.app.window.theme.Widgets.whileShown;

import java.io.File;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.IntegerBinding;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TextField;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import trece.app.window.launcher.GameLibrary.Progress;
import trece.app.window.launcher.GameLibrary.Row;
import trece.app.window.theme.ArrowNavigation;
import trece.app.window.theme.Logo;

/** The first screen: the list of games, which typing filters, and a large preview of the selected one. */
public final class LauncherView extends BorderPane {
    /** The space that everything but the preview needs. */
    private static final int OTHER_WIDTH = 320;

    private static final int OTHER_HEIGHT = 200;
    private static final int LIST_WIDTH = 258;

    private final GameLibrary library;
    private final GameStarter starter;
    private final GameList list;
    private final GameDetails details;
    private final Label noMatch = label("", "muted");
    private final TextField search = new TextField();
    private final IntegerBinding zoom = Bindings.createIntegerBinding(
            () -> (int) Math.max(
                    1,
                    Math.min(
                            (getWidth() - OTHER_WIDTH) / GameDetails.PICTURE_WIDTH,
                            (getHeight() - OTHER_HEIGHT) / GameDetails.PICTURE_HEIGHT)),
            widthProperty(),
            heightProperty());

    /** The location to select once it is listed, or empty. */
    private String wanted = "";

    public LauncherView(GameLibrary library, GameStarter starter) {
        this.library = library;
        this.starter = starter;
        list = new GameList(library.pictures);
        details = new GameDetails(library, starter);
        styled(this, "launcher").setId("launcher");
        list.setPlaceholder(noMatch);
        list.setMinWidth(LIST_WIDTH);
        list.setMaxWidth(LIST_WIDTH);
        HBox body = new HBox(20, list, details);
        VBox.setVgrow(body, Priority.ALWAYS);
        VBox page = new VBox(14, header(), body);
        page.setPadding(new Insets(16, 20, 8, 20));
        page.maxWidthProperty().bind(zoom.multiply(GameDetails.PICTURE_WIDTH).add(OTHER_WIDTH));
        page.setMinSize(0, 0);
        setMinSize(0, 0);
        setCenter(page);
        setBottom(statusBar());

        onChange(zoom, times -> showSelection());
        onChange(list.getSelectionModel().selectedItemProperty(), row -> showSelection());
        onChange(search.textProperty(), text -> {
            list.getSelectionModel().clearSelection();
            showRows();
            list.scrollTo(0);
        });
        whileShown(this, () -> library.revision.subscribe(revision -> showRows()));
        list.setOnMouseClicked(event -> {
            if (event.getClickCount() == 2) {
                details.start(true);
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        addEventFilter(KeyEvent.KEY_TYPED, this::keyTyped);
    }

    /** Call it once the view is in the window. It selects the game at a location, if that is listed. */
    public void open(String location) {
        wanted = location;
        showRows();
        list.requestFocus();
        library.refresh();
    }

    /** Keeps the selected game selected while a scan adds others. */
    private void showRows() {
        Row selected = list.getSelectionModel().getSelectedItem();
        int oldIndex = list.getSelectionModel().getSelectedIndex();
        List<Row> rows = library.rows(search.getText());
        list.update(rows);
        noMatch.setText(search.getText().isBlank() ? "" : "No game matches");
        OptionalInt returning = indexOf(row -> row.entry().location().equals(wanted));
        OptionalInt same = indexOf(row -> selected != null
                && row.section().equals(selected.section())
                && row.entry().location().equals(selected.entry().location()));
        list.getSelectionModel()
                .select(returning.orElse(same.orElse(Math.max(0, Math.min(oldIndex, rows.size() - 1)))));
        if (returning.isPresent()) {
            wanted = "";
            list.scrollTo(Math.max(0, returning.getAsInt() - 3));
        }
        showSelection();
    }

    private OptionalInt indexOf(Predicate<Row> test) {
        return IntStream.range(0, list.getItems().size())
                .filter(index -> test.test(list.getItems().get(index)))
                .findFirst();
    }

    private void showSelection() {
        details.show(list.getSelectionModel().getSelectedItem(), zoom.get());
    }

    private void keyPressed(KeyEvent event) {
        KeyCode key = event.getCode();
        boolean inList = list.isFocused();
        if (key == KeyCode.O && event.isShortcutDown()) {
            chooseFile();
        } else if (key == KeyCode.ENTER && (inList || search.isFocused())) {
            details.start(!event.isShiftDown());
        } else if (key == KeyCode.ESCAPE) {
            search.clear();
            list.requestFocus();
        } else if (search.isFocused()) {
            if (key != KeyCode.DOWN) {
                return;
            }
            list.requestFocus();
        } else if (key == KeyCode.BACK_SPACE) {
            search.setText(search.getText().replaceFirst(".$", ""));
        } else if (key == KeyCode.DELETE && inList) {
            Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(library::remove);
        } else if (key == KeyCode.RIGHT && inList) {
            details.focusButtons();
        } else if (key.isArrowKey() && !inList) {
            ArrowNavigation.move(this, key, list::requestFocus);
        } else {
            return;
        }
        event.consume();
    }

    /** Typing anywhere goes to the search, and leaves the arrow keys to the list. */
    private void keyTyped(KeyEvent event) {
        String text = event.getCharacter();
        boolean printable = !text.isEmpty()
                && text.chars().noneMatch(Character::isISOControl)
                && !event.isMetaDown()
                && event.isControlDown() == event.isAltDown();
        if (printable && !search.isFocused() && (list.isFocused() || !text.isBlank())) {
            event.consume();
            list.requestFocus();
            search.setText((search.getText() + text).stripLeading());
        }
    }

    private Node header() {
        Label tagline = label("A fantasy console for DIV games", "muted");
        HBox.setMargin(tagline, new Insets(0, 0, 0, 8));
        search.setPromptText("Type to search");
        search.setPrefWidth(190);
        search.setFocusTraversable(false);
        HBox header = row(
                8,
                new ImageView(Logo.wordmark(5)),
                tagline,
                spacer(),
                search,
                button("Add folder…", this::chooseFolder),
                button("Open…", this::chooseFile));
        header.setPadding(new Insets(0, 0, 0, 6));
        return header;
    }

    private Node statusBar() {
        Label status = label("", "muted", "small");
        ProgressBar bar = new ProgressBar(0);
        bar.managedProperty().bind(bar.visibleProperty());
        whileShown(this, () -> library.progress.subscribe(progress -> showProgress(progress, status, bar)));
        return styled(
                row(
                        18,
                        hint("↑↓", "Choose"),
                        hint("Enter", "Play"),
                        hint("Del", "Remove"),
                        hint("F12", "Menu, in a game"),
                        spacer(),
                        status,
                        bar),
                "hints");
    }

    private static void showProgress(@Nullable Progress progress, Label status, ProgressBar bar) {
        bar.setVisible(progress != null);
        if (progress == null) {
            status.setText("Drop a game, a zip or a folder here");
        } else if (progress.total() == 0) {
            status.setText("Looking for games…");
            bar.setProgress(0);
        } else {
            status.setText("Scanning: " + progress.done() + " of " + progress.total() + " files");
            bar.setProgress((double) progress.done() / progress.total());
        }
    }

    private void chooseFolder() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Add a folder of games");
        File folder = chooser.showDialog(getScene().getWindow());
        if (folder != null) {
            library.addFolder(folder.toPath());
            list.requestFocus();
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
            starter.start(file.getPath(), false);
        }
    }
}
