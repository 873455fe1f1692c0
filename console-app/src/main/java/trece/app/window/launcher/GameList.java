package trece.app.window.launcher;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.styled;

import java.io.File;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import trece.app.storage.library.LibraryEntry;
import trece.app.window.launcher.GameLibrary.Row;

/** The list of games, with a heading over each section. */
final class GameList extends ListView<Row> {
    private final PictureLoader pictures;

    GameList(PictureLoader pictures) {
        this.pictures = pictures;
        styled(this, "cartridge-list").setId("cartridges");
        setCellFactory(list -> new RowCell());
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

    /** Replaces the rows. If the new ones only add to the old, they are inserted, which keeps the selection and the view. */
    void update(List<Row> rows) {
        Set<Row> old = new HashSet<>(getItems());
        if (!rows.stream().filter(old::contains).toList().equals(getItems())) {
            getItems().setAll(rows);
            return;
        }
        for (int i = 0; i < rows.size(); i++) {
            if (!old.contains(rows.get(i))) {
                getItems().add(i, rows.get(i));
            }
        }
    }

    private final class RowCell extends ListCell<Row> {
        private final Label heading = label("", "section");
        private final Label title = label("", "strong");
        private final Label subtitle = label("", "muted", "small");
        private final PictureFrame frame =
                new PictureFrame(PictureLoader.THUMBNAIL_WIDTH, PictureLoader.THUMBNAIL_HEIGHT);
        private final VBox content;

        /** The cell's row, for the thread that loads pictures. */
        private volatile @Nullable Row shown;

        RowCell() {
            // A preferred width of 0 makes the cell as wide as the list, so that a long title is truncated.
            setPrefWidth(0);
            VBox text = new VBox(2, title, subtitle);
            text.setAlignment(Pos.CENTER_LEFT);
            content = new VBox(heading, styled(row(10, frame, text), "cart"));
            heading.managedProperty().bind(heading.visibleProperty());
            setGraphic(content);
        }

        /** Inserting a row can make another one the first of its section, or no longer the first. */
        @Override
        public void updateIndex(int index) {
            super.updateIndex(index);
            Row row = shown;
            boolean first = row != null
                    && (index <= 0
                            || index > getItems().size()
                            || !getItems().get(index - 1).section().equals(row.section()));
            heading.setVisible(first);
            content.setPadding(new Insets(first && index > 0 ? 10 : 0, 0, 0, 0));
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            boolean same = Objects.equals(row, shown);
            shown = row;
            content.setVisible(row != null);
            if (row != null && !same) {
                LibraryEntry entry = row.entry();
                heading.setText(row.isInFolder() ? "LIBRARY: " + new File(row.section()).getName() : row.section());
                title.setText(entry.title());
                subtitle.setText(subtitleOf(entry));
                frame.clear();
                pictures.thumbnail(entry, () -> row.equals(shown), picture -> frame.show(picture, entry.title()));
            }
        }
    }
}
