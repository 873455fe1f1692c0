package trece.app.window.debug;

import java.util.Comparator;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.util.Duration;
import trece.app.emulation.EmulationController;
import trece.app.run.Session;
import trece.vm.compiler.ir.Routine;
import trece.vm.core.text.ControlCharacters;
import trece.vm.inspect.Inspector;
import trece.vm.inspect.ProcessInfo;
import trece.vm.inspect.Value;
import trece.vm.inspect.WatchExpression;

/** Shows the value of the expression that the pointer rests on in the source. */
final class ValueTooltip {
    private static final int MAX_LENGTH = 200;

    /** Keeps the tooltip from covering the pointer, which would count as leaving the text. */
    private static final int OFFSET_PIXELS = 14;

    private final EmulationController emulation;
    private final Tooltip tooltip = new Tooltip();
    private final PauseTransition delay = new PauseTransition(Duration.millis(300));

    /** Counts the pointer's moves, so that a value which arrives after the next move is dropped. */
    private int request;

    private int selectedProcess;

    ValueTooltip(EmulationController emulation) {
        this.emulation = emulation;
        tooltip.getStyleClass().add("value-tooltip");
    }

    void setProcess(int id) {
        selectedProcess = id;
    }

    /** The pointer has moved to a column of a program line. {@code x} and {@code y} are on the screen. */
    void pointAt(Node owner, double x, double y, int line, Supplier<Optional<WatchExpression>> expression) {
        hide();
        int number = request;
        int selected = selectedProcess;
        delay.setOnFinished(event -> expression
                .get()
                .ifPresent(watch -> emulation.inspect(session -> describe(watch, line, selected, session)
                        .ifPresent(text -> Platform.runLater(() -> show(number, text, owner, x, y))))));
        delay.playFromStart();
    }

    void hide() {
        request++;
        delay.stop();
        tooltip.hide();
    }

    private void show(int number, String text, Node owner, double x, double y) {
        if (number == request && owner.getScene() != null) {
            tooltip.setText(text);
            tooltip.show(owner, x + OFFSET_PIXELS, y + OFFSET_PIXELS);
        }
    }

    private static Optional<String> describe(WatchExpression watch, int line, int selected, Session session) {
        Inspector inspector = session.console().inspector();
        Optional<ProcessInfo> process = processFor(line, selected, session);
        try {
            Value value = inspector.evaluate(watch, process.map(ProcessInfo::id).orElse(0));
            String shown = value.childCount() > 0 ? VariableTree.preview(value.children()) : value.text();
            String text =
                    watch.text() + " = " + (shown.length() > MAX_LENGTH ? shown.substring(0, MAX_LENGTH) + "…" : shown);
            return Optional.of(ControlCharacters.escape(text)
                    + process.filter(other -> other.id() != selected)
                            .map(other -> "\nfor " + other.name() + " " + other.id())
                            .orElse(""));
        } catch (IllegalArgumentException noValue) {
            return Optional.empty();
        }
    }

    /** The selected process if the line is in its routine or in none, else the first process that runs that routine. */
    private static Optional<ProcessInfo> processFor(int line, int selected, Session session) {
        Optional<String> routine = session.cartridge().program().routines().stream()
                .filter(each -> each.line() <= line && line <= each.endLine())
                .map(Routine::name)
                .reduce((outer, inner) -> inner);
        return session.console().inspector().processes().stream()
                .filter(process -> routine.map(process.name()::equals).orElse(process.id() == selected))
                .min(Comparator.comparing(process -> process.id() != selected));
    }
}
