package trece.app.window.debug;

import static trece.app.window.theme.Widgets.label;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import org.jspecify.annotations.Nullable;
import trece.app.emulation.EmulationController;
import trece.vm.inspect.ComputedValue;
import trece.vm.inspect.Inspector;
import trece.vm.inspect.Value;
import trece.vm.inspect.WatchExpression;

/** The expressions that the user has asked to see, evaluated for the selected process. Delete removes one. */
final class WatchPane extends BorderPane {
    private final List<WatchExpression> watches = new ArrayList<>();
    private final VariablesPane table;
    private int process;

    WatchPane(EmulationController emulation) {
        table = new VariablesPane("watches", emulation, inspector -> List.of());
        table.setPlaceholder(label("Enter adds, Delete removes", "muted"));
        table.addEventHandler(KeyEvent.KEY_PRESSED, this::keyPressed);
        setTop(new ExpressionField("new-watch", "Add a watch, such as father.x - x", this::add));
        setCenter(table);
    }

    void setProcess(int id) {
        process = id;
        update();
    }

    void refreshValues() {
        table.refreshValues();
    }

    private void add(@Nullable WatchExpression watch) {
        if (watch != null && watches.stream().noneMatch(other -> other.text().equals(watch.text()))) {
            watches.add(watch);
            update();
        }
    }

    private void keyPressed(KeyEvent event) {
        VariableRow row = table.getSelectionModel().getSelectedItem();
        boolean deletes = event.getCode() == KeyCode.DELETE || event.getCode() == KeyCode.BACK_SPACE;
        if (deletes && table.getEditingCell() == null && row != null && row.depth() == 0) {
            watches.removeIf(watch -> watch.text().equals(row.name()));
            update();
        }
    }

    private void update() {
        List<WatchExpression> current = List.copyOf(watches);
        int id = process;
        table.setSource(inspector ->
                current.stream().map(watch -> valueOf(watch, inspector, id)).toList());
    }

    /** A watch that has no value for this process shows the reason in its place. */
    private static Value valueOf(WatchExpression watch, Inspector inspector, int id) {
        try {
            return inspector.evaluate(watch, id);
        } catch (IllegalArgumentException e) {
            return new ComputedValue(watch.text(), "error", 0, String.valueOf(e.getMessage()));
        }
    }
}
