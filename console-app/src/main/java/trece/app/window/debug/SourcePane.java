package trece.app.window.debug;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.styled;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.HBox;
import javafx.scene.text.HitInfo;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import trece.app.emulation.Breakpoint;
import trece.app.window.debug.SyntaxHighlighter.Run;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.inspect.WatchExpression;

/** The lines of one source file, with the current line and the breakpoints marked. The items are program lines. */
final class SourcePane extends ListView<Integer> {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final PseudoClass BREAKPOINT = PseudoClass.getPseudoClass("breakpoint");
    private static final PseudoClass CONDITIONAL = PseudoClass.getPseudoClass("conditional");
    private static final int LINE_HEIGHT = 19;
    private static final int GUTTER_WIDTH = 56;

    /** The most coloured runs shown on a line. Generated tables can have thousands, which are slow to lay out. */
    private static final int MAX_RUNS = 200;

    private final BreakpointSet breakpoints;
    private final ValueTooltip values;
    private final IntConsumer editCondition;
    private List<List<Run>> lines = List.of();
    private int lineBase;
    private int current;

    /** {@code editCondition} gets the program line whose number was clicked with the secondary button. */
    SourcePane(BreakpointSet breakpoints, ValueTooltip values, IntConsumer editCondition) {
        this.breakpoints = breakpoints;
        this.values = values;
        this.editCondition = editCondition;
        styled(this, "source", "code").setId("source");
        setFixedCellSize(LINE_HEIGHT);
        setCellFactory(list -> new Line());
        addEventFilter(ScrollEvent.ANY, event -> values.hide());
        addEventFilter(MouseEvent.MOUSE_EXITED, event -> values.hide());
    }

    void show(ProgramSource.Part part) {
        lines = SyntaxHighlighter.highlight(part.file());
        lineBase = part.lineBase();
        getItems()
                .setAll(IntStream.rangeClosed(
                                lineBase + 1, lineBase + part.file().lineCount())
                        .boxed()
                        .toList());
        refresh();
    }

    /** Marks the line that is about to run; 0 marks none. */
    void setCurrent(int line) {
        current = line;
        values.hide();
        refresh();
    }

    /** Selects a program line of the file that is shown, and scrolls to it. */
    void choose(int line) {
        getSelectionModel().select(line - lineBase - 1);
        ListUpdater.reveal(this, line - lineBase - 1);
    }

    /** The selected program line, or the one before the file's first if none is. */
    int chosenLine() {
        return lineBase + getSelectionModel().getSelectedIndex() + 1;
    }

    private final class Line extends ListCell<Integer> {
        @Override
        protected void updateItem(@Nullable Integer line, boolean empty) {
            super.updateItem(line, empty);
            Breakpoint breakpoint = line == null ? null : breakpoints.at(line);
            WatchExpression condition = breakpoint == null ? null : breakpoint.condition();
            pseudoClassStateChanged(CURRENT, line != null && line == current);
            pseudoClassStateChanged(BREAKPOINT, breakpoint != null);
            pseudoClassStateChanged(CONDITIONAL, condition != null);
            boolean exists = line != null && line > lineBase && line - lineBase <= lines.size();
            setGraphic(line != null && exists ? describe(line, condition) : null);
        }

        private HBox describe(int line, @Nullable WatchExpression condition) {
            Label gutter = label(Integer.toString(line - lineBase), "gutter");
            gutter.setMinSize(GUTTER_WIDTH, LINE_HEIGHT);
            gutter.setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.SECONDARY) {
                    editCondition.accept(line);
                } else {
                    breakpoints.toggle(line);
                    refresh();
                }
            });
            HBox box = row(0, gutter);
            List<Run> runs = lines.get(line - lineBase - 1);
            int column = 0;
            for (Run run : runs.subList(0, Math.min(runs.size(), MAX_RUNS))) {
                Text text = styled(new Text(run.text()), run.style());
                if (run.style().equals(SyntaxHighlighter.PLAIN)) {
                    showValuesOn(text, line, runs, column);
                }
                box.getChildren().add(text);
                column += run.text().length();
            }
            if (condition != null) {
                box.getChildren().add(styled(new Text("  stops if " + condition.text()), "condition"));
            }
            return box;
        }

        private void showValuesOn(Text text, int line, List<Run> runs, int firstColumn) {
            text.setPickOnBounds(true);
            text.setOnMouseExited(event -> values.hide());
            text.setOnMouseMoved(event -> {
                HitInfo hit = text.hitTest(new Point2D(event.getX(), event.getY()));
                int column = firstColumn + hit.getCharIndex();
                values.pointAt(
                        SourcePane.this,
                        event.getScreenX(),
                        event.getScreenY(),
                        line,
                        () -> HoverExpression.at(runs.stream().map(Run::text).collect(Collectors.joining()), column));
            });
        }
    }
}
