package trece.app.window.debug;

import static trece.app.window.theme.Widgets.gap;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.row;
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
import trece.app.window.debug.ProcessTreeRows.Member;
import trece.vm.core.process.ProcessStatus;
import trece.vm.inspect.ProcessInfo;

/** The tree of processes, with the one that is running marked. */
final class ProcessPane extends ListView<Member> {
    private static final int INDENT = 12;
    private static final int MAX_INDENTS = 8;

    private int running;
    private int chosen;

    ProcessPane(Consumer<ProcessInfo> choose) {
        styled(this, "code", "rows").setId("processes");
        setFixedCellSize(22);
        setCellFactory(list -> new Line());
        onChange(getSelectionModel().selectedItemProperty(), member -> {
            if (member != null && member.id() != chosen) {
                chosen = member.id();
                choose.accept(member.process());
            }
        });
    }

    void show(List<Member> members) {
        ListUpdater.update(getItems(), getSelectionModel(), members, Member::id);
        if (getSelectionModel().isEmpty()) {
            getSelectionModel().selectFirst();
        }
    }

    /** Marks and chooses a process; 0 marks none. */
    void setRunning(int id) {
        running = id;
        refresh();
        if (id != 0) {
            ListUpdater.select(getItems(), getSelectionModel(), Member::id, id);
            ListUpdater.reveal(this, getSelectionModel().getSelectedIndex());
        }
    }

    private final class Line extends ListCell<Member> {
        Line() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Member member, boolean empty) {
            super.updateItem(member, empty);
            setGraphic(member == null ? null : describe(member));
        }

        private Node describe(Member member) {
            Label note = label(stateOf(member), "type", "small");
            note.setMinWidth(Region.USE_PREF_SIZE);
            HBox line =
                    row(6, label(member.process().name(), member.id() == running ? "changed" : "name"), gap(), note);
            line.setPadding(new Insets(0, 0, 0, INDENT * Math.min(member.depth(), MAX_INDENTS)));
            return line;
        }

        private static String stateOf(Member member) {
            String state = switch (member.process().status()) {
                case ProcessStatus.ASLEEP -> "asleep ";
                case ProcessStatus.FROZEN -> "frozen ";
                case ProcessStatus.KILLED -> "killed ";
                default -> "";
            };
            return state + member.id();
        }
    }
}
