package trece.app.window.launcher;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.styled;

import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import trece.app.storage.library.LibraryEntry;
import trece.app.window.launcher.GameLibrary.Row;

/** The selected game: its picture, its description, and the buttons that start it. */
final class GameDetails extends VBox {
    static final int PICTURE_WIDTH = 320;
    static final int PICTURE_HEIGHT = 200;

    private final GameLibrary library;
    private final GameStarter starter;
    private final StackPane preview = styled(new StackPane(), "preview");
    private final Label title = label("", "heading");
    private final Label description = label("", "muted");
    private final Label facts = label("", "muted", "small");
    private final Button start = button("Play", () -> start(true), "primary");
    private final Button newGame = button("New game", () -> start(false));
    private volatile @Nullable Row shown;
    private int zoom;

    GameDetails(GameLibrary library, GameStarter starter) {
        super(12);
        this.library = library;
        this.starter = starter;
        description.setWrapText(true);
        description.setMaxHeight(40);
        facts.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        VBox text = new VBox(2, title, description, facts);
        HBox.setHgrow(text, Priority.ALWAYS);
        text.setPrefWidth(0);
        start.setMinWidth(96);
        newGame.setMinWidth(USE_PREF_SIZE);
        newGame.managedProperty().bind(newGame.visibleProperty());
        description.managedProperty().bind(description.textProperty().isNotEmpty());
        HBox caption = row(8, text, start, newGame);
        caption.setAlignment(Pos.TOP_LEFT);
        getChildren().addAll(preview, caption);
        preview.setOnMouseClicked(event -> start(true));
        setVisible(false);
    }

    /** Shows a game, or nothing, with its picture {@code zoom} times as large as a label. */
    void show(@Nullable Row row, int zoom) {
        boolean same = Objects.equals(row, shown) && zoom == this.zoom;
        shown = row;
        this.zoom = zoom;
        setVisible(row != null);
        if (row == null || same) {
            return;
        }
        LibraryEntry entry = row.entry();
        PictureFrame frame = new PictureFrame(PICTURE_WIDTH * zoom, PICTURE_HEIGHT * zoom);
        preview.getChildren().setAll(frame);
        library.pictures.load(
                entry,
                PICTURE_WIDTH * zoom,
                PICTURE_HEIGHT * zoom,
                () -> row.equals(shown),
                picture -> frame.show(picture, entry.title()));
        title.setText(entry.title());
        description.setText(entry.description());
        facts.setText(Stream.of(
                        entry.author(),
                        entry.lastPlayed().map(GameList::lastPlayed).orElse(""),
                        row.section().equals(GameLibrary.BUNDLED) ? "" : entry.location())
                .filter(fact -> !fact.isEmpty())
                .collect(Collectors.joining("  ·  ")));
        boolean canContinue = library.continueStateOf(entry).isPresent();
        start.setText(canContinue ? "Continue" : "Play");
        newGame.setVisible(canContinue);
    }

    void focusButtons() {
        start.requestFocus();
    }

    /** Starts the game: from where it was quit if that is wanted and possible, else from its beginning. */
    void start(boolean preferContinue) {
        Row row = shown;
        if (row != null) {
            starter.start(row.entry().location(), preferContinue && newGame.isVisible());
        }
    }
}
