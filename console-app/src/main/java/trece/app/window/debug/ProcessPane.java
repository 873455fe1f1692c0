package trece.app.window.debug;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.spacer;
import static trece.app.window.theme.Widgets.styled;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import trece.app.window.debug.ProcessTreeRows.Row;
import trece.vm.core.process.ProcessStatus;
import trece.vm.inspect.ProcessInfo;

/** The tree of processes, with the one that is running marked. */
final class ProcessPane extends ListView<Row> {
    private static final int INDENT = 12;
    private static final int MAX_INDENTS = 8;

    private int running;
    private int selected;

    ProcessPane(Consumer<ProcessInfo> onSelect) {
        styled(this, "code", "rows").setId("processes");
        setFixedCellSize(22);
        setCellFactory(list -> new RowCell());
        onChange(getSelectionModel().selectedItemProperty(), item -> {
            if (item != null && item.id() != selected) {
                selected = item.id();
                onSelect.accept(item.process());
            }
        });
    }

    void show(List<Row> rows) {
        ListUpdater.update(getItems(), getSelectionModel(), rows, Row::id);
        if (getSelectionModel().isEmpty()) {
            getSelectionModel().selectFirst();
        }
    }

    /** Marks a process as running and selects it; 0 marks none. */
    void setRunning(int id) {
        running = id;
        refresh();
        if (id != 0) {
            ListUpdater.select(getItems(), getSelectionModel(), Row::id, id);
            ListUpdater.reveal(this, getSelectionModel().getSelectedIndex());
        }
    }

    private final class RowCell extends ListCell<Row> {
        RowCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Row item, boolean empty) {
            super.updateItem(item, empty);
            setGraphic(item == null ? null : describe(item));
        }

        private Node describe(Row item) {
            Label note = label(stateOf(item), "type", "small");
            note.setMinWidth(Region.USE_PREF_SIZE);
            HBox line = row(6, label(item.process().name(), item.id() == running ? "changed" : "name"), spacer(), note);
            line.setPadding(new Insets(0, 0, 0, INDENT * Math.min(item.depth(), MAX_INDENTS)));
            return line;
        }

        private static String stateOf(Row item) {
            String state = switch (item.process().status()) {
                case ProcessStatus.ASLEEP -> "asleep ";
                case ProcessStatus.FROZEN -> "frozen ";
                case ProcessStatus.KILLED -> "killed ";
                default -> "";
            };
            return state + item.id();
        }
    }
}
