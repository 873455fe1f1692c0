package trece.app.window.debug;

import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.styled;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import trece.app.emulation.EmulationController;
import trece.app.io.UserError;
import trece.app.run.Session;
import trece.vm.inspect.Inspector;
import trece.vm.inspect.Value;

/** A table of variables. Enter or a click unfolds a table or a struct, and Enter or a double click edits a value. */
final class VariablesPane extends TableView<VariableRow> {
    /** A row with a longer name or value, which its column may cut off, has a tooltip. */
    private static final int SHORT_TEXT = 14;

    private final EmulationController emulation;
    private final Set<String> unfolded = new HashSet<>();
    private final TableColumn<VariableRow, String> values = column("value", 150, VariableRow::value);
    private Function<Inspector, List<Value>> source;

    /** {@code source} is called on the emulation thread. */
    VariablesPane(String id, EmulationController emulation, Function<Inspector, List<Value>> source) {
        this.emulation = emulation;
        this.source = source;
        styled(this, "code").setId(id);
        setPlaceholder(new Region());
        setEditable(true);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        getColumns()
                .setAll(List.of(
                        column("name", 170, VariablesPane::indentedName),
                        values,
                        column("type", 100, VariableRow::type)));
        values.setEditable(true);
        values.setCellFactory(TextFieldTableCell.forTableColumn());
        values.setOnEditCommit(edit -> assign(edit.getRowValue().path(), edit.getNewValue()));
        values.setOnEditStart(edit -> {
            if (edit.getRowValue().kind() != VariableRow.Kind.VARIABLE) {
                Platform.runLater(() -> edit(-1, null));
            }
        });
        setRowFactory(table -> clickableRow());
        addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
    }

    void setSource(Function<Inspector, List<Value>> source) {
        this.source = source;
        edit(-1, null);
        refreshValues();
    }

    /** Reads the current values on the emulation thread, then shows them. */
    void refreshValues() {
        Function<Session, VariableTree> treeReader = treeReader();
        emulation.inspect(session -> {
            List<VariableRow> rows = treeReader.apply(session).rows();
            Platform.runLater(() -> show(rows));
        });
    }

    private Function<Session, VariableTree> treeReader() {
        Function<Inspector, List<Value>> variables = source;
        Set<String> open = Set.copyOf(unfolded);
        return session -> new VariableTree(variables.apply(session.console().inspector()), open);
    }

    private void show(List<VariableRow> rows) {
        if (getEditingCell() == null) {
            ListUpdater.update(getItems(), getSelectionModel(), rows, VariableRow::path);
        }
    }

    private void assign(String path, String text) {
        Function<Session, VariableTree> treeReader = treeReader();
        emulation.inspect(session -> {
            try {
                treeReader.apply(session).variableAt(path).ifPresent(variable -> {
                    variable.setText(text);
                    session.onVariableEdited();
                });
            } catch (IllegalArgumentException e) {
                throw new UserError(String.valueOf(e.getMessage()), e);
            }
        });
        refreshValues();
        requestFocus();
    }

    private void keyPressed(KeyEvent event) {
        VariableRow row = getSelectionModel().getSelectedItem();
        if (event.getCode() == KeyCode.ENTER && getEditingCell() == null && row != null) {
            event.consume();
            if (row.kind() == VariableRow.Kind.VARIABLE) {
                edit(getSelectionModel().getSelectedIndex(), values);
            } else {
                toggle(row);
            }
        }
    }

    private TableRow<VariableRow> clickableRow() {
        TableRow<VariableRow> row = new TableRow<>();
        Tooltip wholeRow = new Tooltip();
        wholeRow.getStyleClass().add("value-tooltip");
        onChange(row.itemProperty(), item -> {
            boolean isLong =
                    item != null && Math.max(item.name().length(), item.value().length()) > SHORT_TEXT;
            wholeRow.setText(item == null ? "" : item.name() + ": " + item.value());
            row.setTooltip(isLong ? wholeRow : null);
        });
        row.setOnMouseClicked(event -> {
            if (!row.isEmpty() && row.getItem().kind() != VariableRow.Kind.VARIABLE && event.getClickCount() == 1) {
                toggle(row.getItem());
            }
        });
        return row;
    }

    private void toggle(VariableRow row) {
        if (!unfolded.remove(row.path())) {
            unfolded.add(row.path());
        }
        refreshValues();
    }

    private static String indentedName(VariableRow row) {
        String mark = switch (row.kind()) {
            case VARIABLE -> "  ";
            case FOLDED -> "▸ ";
            case UNFOLDED -> "▾ ";
        };
        return " ".repeat(row.depth()) + mark + row.name();
    }

    private static TableColumn<VariableRow, String> column(String name, int width, Function<VariableRow, String> text) {
        TableColumn<VariableRow, String> column = new TableColumn<>(name);
        column.getStyleClass().add(name);
        column.setPrefWidth(width);
        column.setEditable(false);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        return column;
    }
}
