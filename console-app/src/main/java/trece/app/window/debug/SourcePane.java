package trece.app.window.debug;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.styled;

import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import trece.app.window.debug.SyntaxHighlighter.Run;
import trece.vm.compiler.source.SourceFile;

/** The program, with its current line and its breakpoints. The items are line numbers. */
final class SourcePane extends ListView<Integer> {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final PseudoClass BREAKPOINT = PseudoClass.getPseudoClass("breakpoint");
    private static final int LINE_HEIGHT = 19;
    private static final int GUTTER_WIDTH = 56;

    /** The most coloured runs shown on a line. Generated tables can have thousands, which are slow to lay out. */
    private static final int MAX_RUNS = 200;

    private final Consumer<Set<Integer>> breakpointsChanged;
    private final Set<Integer> breakpoints = new TreeSet<>();
    private NavigableSet<Integer> statementLines = new TreeSet<>();
    private List<List<Run>> lines = List.of();
    private int current;

    SourcePane(Consumer<Set<Integer>> breakpointsChanged) {
        this.breakpointsChanged = breakpointsChanged;
        styled(this, "source", "code").setId("source");
        setFixedCellSize(LINE_HEIGHT);
        setCellFactory(list -> new Line());
    }

    /** Breakpoints keep their line numbers through a restart, or move on to the next statement. */
    void load(SourceFile source, List<Integer> statements) {
        List<Integer> numbers =
                IntStream.rangeClosed(1, source.lineCount()).boxed().toList();
        lines = SyntaxHighlighter.highlight(source);
        statementLines = new TreeSet<>(statements);
        List<Integer> old = List.copyOf(breakpoints);
        breakpoints.clear();
        old.stream().map(statementLines::ceiling).filter(line -> line != null).forEach(breakpoints::add);
        breakpointsChanged.accept(breakpoints);
        getItems().setAll(numbers);
        refresh();
    }

    /** Marks the line that is about to run; 0 marks none. */
    void setCurrent(int line) {
        current = line;
        refresh();
        if (line > 0) {
            choose(line);
        }
    }

    /** Goes to the line of that number, or else to the next one that holds the text, in any case. */
    void find(String text) {
        int from = getSelectionModel().getSelectedIndex() + 1;
        String wanted = text.toLowerCase(Locale.ROOT);
        IntStream.range(from, from + lines.size())
                .map(index -> index % lines.size())
                .filter(index -> text.matches("[0-9]+")
                        ? text.equals(Integer.toString(index + 1))
                        : textOf(index).contains(wanted))
                .findFirst()
                .ifPresent(index -> choose(index + 1));
    }

    private String textOf(int index) {
        return lines.get(index).stream()
                .map(Run::text)
                .collect(Collectors.joining())
                .toLowerCase(Locale.ROOT);
    }

    void choose(int line) {
        getSelectionModel().select(line - 1);
        ListUpdater.reveal(this, line - 1);
    }

    void toggleBreakpointAtChosenLine() {
        toggleBreakpoint(getSelectionModel().getSelectedIndex() + 1);
    }

    /** On a line with no statement, toggles the breakpoint of the next line that has one. */
    private void toggleBreakpoint(int wanted) {
        Integer line = statementLines.ceiling(wanted);
        if (line != null && !breakpoints.remove(line)) {
            breakpoints.add(line);
        }
        breakpointsChanged.accept(breakpoints);
        refresh();
    }

    private final class Line extends ListCell<Integer> {
        @Override
        protected void updateItem(@Nullable Integer number, boolean empty) {
            super.updateItem(number, empty);
            boolean exists = number != null && number <= lines.size();
            pseudoClassStateChanged(CURRENT, number != null && number == current);
            pseudoClassStateChanged(BREAKPOINT, number != null && breakpoints.contains(number));
            setGraphic(number != null && exists ? describe(number) : null);
        }

        private HBox describe(int number) {
            Label gutter = label(Integer.toString(number), "gutter");
            gutter.setMinSize(GUTTER_WIDTH, LINE_HEIGHT);
            gutter.setOnMouseClicked(event -> toggleBreakpoint(number));
            HBox line = row(0, gutter);
            lines.get(number - 1).stream()
                    .limit(MAX_RUNS)
                    .forEach(run -> line.getChildren().add(styled(new Text(run.text()), run.style())));
            return line;
        }
    }
}
