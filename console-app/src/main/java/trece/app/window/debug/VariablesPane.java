package trece.app.window.debug;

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
import javafx.scene.control.cell.TextFieldTableCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import trece.app.io.UserError;
import trece.app.run.Session;
import trece.app.window.play.Player;
import trece.vm.inspect.Inspector;
import trece.vm.inspect.Value;

/** A table of variables. Enter or a click unfolds a table or a struct, and Enter or a double click edits a value. */
final class VariablesPane extends TableView<Row> {
    private final Player player;
    private final Set<String> unfolded = new HashSet<>();
    private final TableColumn<Row, String> values = column("value", 150, Row::value);
    private Function<Inspector, List<Value>> source;

    /** The source is asked on the console's thread. */
    VariablesPane(String id, Player player, Function<Inspector, List<Value>> source) {
        this.player = player;
        this.source = source;
        styled(this, "code").setId(id);
        setPlaceholder(new Region());
        setEditable(true);
        setColumnResizePolicy(CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        getColumns()
                .setAll(List.of(column("name", 170, VariablesPane::outlined), values, column("type", 100, Row::type)));
        values.setEditable(true);
        values.setCellFactory(TextFieldTableCell.forTableColumn());
        values.setOnEditCommit(edit -> assign(edit.getRowValue().path(), edit.getNewValue()));
        values.setOnEditStart(edit -> {
            if (edit.getRowValue().kind() != Row.Kind.VARIABLE) {
                Platform.runLater(() -> edit(-1, null));
            }
        });
        setRowFactory(table -> clickableRow());
        addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
    }

    void setSource(Function<Inspector, List<Value>> source) {
        this.source = source;
        edit(-1, null);
        look();
    }

    /** Asks the console for the values as they are now. */
    void look() {
        Function<Session, Outline> outline = outline();
        player.inspect(session -> {
            List<Row> rows = outline.apply(session).rows();
            Platform.runLater(() -> show(rows));
        });
    }

    private Function<Session, Outline> outline() {
        Function<Inspector, List<Value>> variables = source;
        Set<String> open = Set.copyOf(unfolded);
        return session -> new Outline(variables.apply(session.console().inspector()), open);
    }

    private void show(List<Row> rows) {
        if (getEditingCell() == null) {
            Lists.update(getItems(), getSelectionModel(), rows, Row::path);
        }
    }

    private void assign(String path, String text) {
        Function<Session, Outline> outline = outline();
        player.inspect(session -> {
            try {
                outline.apply(session).variableAt(path).ifPresent(variable -> {
                    variable.setText(text);
                    session.noteEdit();
                });
            } catch (IllegalArgumentException e) {
                throw new UserError(String.valueOf(e.getMessage()), e);
            }
        });
        look();
        requestFocus();
    }

    private void keyPressed(KeyEvent event) {
        Row row = getSelectionModel().getSelectedItem();
        if (event.getCode() == KeyCode.ENTER && getEditingCell() == null && row != null) {
            event.consume();
            if (row.kind() == Row.Kind.VARIABLE) {
                edit(getSelectionModel().getSelectedIndex(), values);
            } else {
                toggle(row);
            }
        }
    }

    private TableRow<Row> clickableRow() {
        TableRow<Row> row = new TableRow<>();
        row.setOnMouseClicked(event -> {
            if (!row.isEmpty() && row.getItem().kind() != Row.Kind.VARIABLE && event.getClickCount() == 1) {
                toggle(row.getItem());
            }
        });
        return row;
    }

    private void toggle(Row row) {
        if (!unfolded.remove(row.path())) {
            unfolded.add(row.path());
        }
        look();
    }

    private static String outlined(Row row) {
        String mark = switch (row.kind()) {
            case VARIABLE -> "  ";
            case FOLDED -> "▸ ";
            case UNFOLDED -> "▾ ";
        };
        return " ".repeat(row.depth()) + mark + row.name();
    }

    private static TableColumn<Row, String> column(String name, int width, Function<Row, String> text) {
        TableColumn<Row, String> column = new TableColumn<>(name);
        column.getStyleClass().add(name);
        column.setPrefWidth(width);
        column.setEditable(false);
        column.setCellValueFactory(cell -> new ReadOnlyStringWrapper(text.apply(cell.getValue())));
        return column;
    }
}
