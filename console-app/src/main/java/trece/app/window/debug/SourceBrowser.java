package trece.app.window.debug;

import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.onKey;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.styled;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.scene.control.ChoiceBox;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import trece.app.emulation.Breakpoint;
import trece.app.emulation.EmulationController;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.source.SourceLine;

/**
 * The debugger's source: a choice of file if the program has several, that file's lines, and an editor for a
 * breakpoint's condition.
 */
final class SourceBrowser extends BorderPane {
    private final BreakpointSet breakpoints;
    private final ValueTooltip values;
    private final SourcePane pane;
    private final ChoiceBox<String> fileChoice = new ChoiceBox<>();
    private ProgramSource source = ProgramSource.of(SourceFile.of("", ""));

    SourceBrowser(EmulationController emulation) {
        breakpoints = new BreakpointSet(emulation::setBreakpoints);
        values = new ValueTooltip(emulation);
        pane = new SourcePane(breakpoints, values, this::editCondition);
        styled(fileChoice, "file-choice").setMaxWidth(Double.MAX_VALUE);
        onChange(fileChoice.getSelectionModel().selectedIndexProperty(), index -> {
            if (index.intValue() >= 0) {
                pane.show(source.parts().get(index.intValue()));
            }
        });
        setCenter(pane);
    }

    /** The file that was shown stays shown, if the program still has it. */
    void load(ProgramSource program, List<Integer> statementLines) {
        String shown = fileChoice.getValue();
        fileChoice.getSelectionModel().clearSelection();
        source = program;
        breakpoints.load(program, statementLines);
        fileChoice
                .getItems()
                .setAll(program.parts().stream()
                        .map(part -> program.shortName(part.file()))
                        .toList());
        fileChoice.getSelectionModel().select(Math.max(0, fileChoice.getItems().indexOf(shown)));
        setTop(program.parts().size() > 1 ? fileChoice : null);
        setBottom(null);
    }

    /** "line 12", or "line 12 of ship.prg" if the program has several files. */
    String describe(int programLine) {
        SourceLine line = source.locate(programLine);
        return "line " + line.number() + (source.parts().size() > 1 ? " of " + source.shortName(line.file()) : "");
    }

    void setProcess(int id) {
        values.setProcess(id);
    }

    void focusLines() {
        pane.requestFocus();
    }

    /** Marks and shows the line that is about to run; 0 marks none. */
    void setCurrent(int line) {
        pane.setCurrent(line);
        if (line > 0) {
            choose(line);
        }
    }

    void choose(int line) {
        fileChoice.getSelectionModel().select(source.parts().indexOf(source.partOfLine(line)));
        pane.choose(line);
    }

    /** Goes to the line of that number in this file, or else to the next line of any file that holds the text. */
    void find(String text) {
        if (text.matches("[0-9]{1,9}")) {
            ProgramSource.Part part = source.parts()
                    .get(Math.max(0, fileChoice.getSelectionModel().getSelectedIndex()));
            choose(part.lineBase()
                    + Math.max(1, Math.min(Integer.parseInt(text), part.file().lineCount())));
            return;
        }
        String wanted = text.toLowerCase(Locale.ROOT);
        int count = source.lastLine();
        IntStream.range(pane.chosenLine(), pane.chosenLine() + count)
                .map(index -> index % count + 1)
                .filter(line ->
                        source.locate(line).text().toLowerCase(Locale.ROOT).contains(wanted))
                .findFirst()
                .ifPresent(this::choose);
    }

    void toggleBreakpointAtChosenLine() {
        breakpoints.toggle(pane.chosenLine());
        pane.refresh();
    }

    void editConditionAtChosenLine() {
        editCondition(pane.chosenLine());
    }

    /** Enter sets a breakpoint with the condition, or with none if the field is blank. Esc changes nothing. */
    private void editCondition(int wanted) {
        breakpoints.statementAt(wanted).ifPresent(line -> {
            ExpressionField field = new ExpressionField("condition", "lives < 2 AND x > 100", condition -> {
                breakpoints.set(new Breakpoint(line, condition));
                closeEditor();
            });
            Breakpoint existing = breakpoints.at(line);
            field.input.setText(
                    existing == null || existing.condition() == null
                            ? ""
                            : existing.condition().text());
            onKey(field, KeyCode.ESCAPE, this::closeEditor);
            HBox.setHgrow(field, Priority.ALWAYS);
            setBottom(styled(row(8, label("Stop at " + describe(line) + " if"), field), "condition-bar"));
            field.input.requestFocus();
            field.input.selectAll();
        });
    }

    private void closeEditor() {
        pane.requestFocus();
        pane.refresh();
        setBottom(null);
    }
}
