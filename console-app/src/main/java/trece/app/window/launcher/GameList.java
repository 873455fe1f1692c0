package trece.app.window.launcher;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.styled;

import java.io.File;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import trece.app.storage.library.LibraryEntry;
import trece.app.window.launcher.GameLibrary.Row;
import trece.app.window.theme.Widgets;

/** The list of games, with a heading over each section. */
final class GameList extends ListView<Row> {
    private final PictureLoader pictures;

    GameList(PictureLoader pictures) {
        this.pictures = pictures;
        styled(this, "cartridge-list").setId("cartridges");
        setCellFactory(list -> new RowCell());
        setPlaceholder(label("", "muted"));
    }

    /** When a game was last played, in words. */
    static String lastPlayed(Instant time) {
        LocalDate day = time.atZone(ZoneId.systemDefault()).toLocalDate();
        long days = LocalDate.now(ZoneId.systemDefault()).toEpochDay() - day.toEpochDay();
        if (days == 0 || days == 1) {
            return days == 0 ? "Played today" : "Played yesterday";
        }
        return "Played " + DateTimeFormatter.ofPattern("d MMM yyyy").format(day);
    }

    private static String subtitleOf(LibraryEntry entry) {
        if (!entry.opens()) {
            return "Cannot be opened";
        }
        return entry.lastPlayed()
                .map(GameList::lastPlayed)
                .orElse(entry.author().isEmpty() ? new File(entry.location()).getName() : entry.author());
    }

    private final class RowCell extends ListCell<Row> {
        /** The cell's row, for the thread that loads pictures. */
        private volatile @Nullable Row shown;

        RowCell() {
            // A preferred width of 0 makes the cell as wide as the list, so that a long title is truncated.
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            shown = row;
            setGraphic(row == null ? null : describe(row));
        }

        private Node describe(Row row) {
            LibraryEntry entry = row.entry();
            PictureFrame frame = new PictureFrame(PictureLoader.THUMBNAIL_WIDTH, PictureLoader.THUMBNAIL_HEIGHT);
            pictures.thumbnail(entry, () -> row.equals(shown), picture -> frame.show(picture, entry.title()));
            VBox text = new VBox(2, label(entry.title(), "strong"), label(subtitleOf(entry), "muted", "small"));
            text.setAlignment(Pos.CENTER_LEFT);
            VBox box = new VBox(styled(Widgets.row(10, frame, text), "cart"));
            int index = getIndex();
            if (index == 0 || !getItems().get(index - 1).section().equals(row.section())) {
                String heading = row.isInFolder() ? "LIBRARY: " + new File(row.section()).getName() : row.section();
                box.getChildren().add(0, label(heading, "section"));
                box.setPadding(new Insets(index == 0 ? 0 : 10, 0, 0, 0));
            }
            return box;
        }
    }
}
