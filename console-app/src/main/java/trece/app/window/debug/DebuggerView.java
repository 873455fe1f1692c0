package trece.app.window.debug;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.spacer;
import static trece.app.window.theme.Widgets.styled;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.SplitPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import trece.app.emulation.EmulationController;
import trece.app.emulation.StepMode;
import trece.app.emulation.SuspendPoint;
import trece.vga.Palette;
import trece.vm.Console;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.host.RuntimeFault;
import trece.vm.inspect.Inspector;
import trece.vm.inspect.ProcessInfo;
import trece.vm.inspect.Value;

/** The debugger: the game's screen with its processes and variables below, and its source beside. */
public final class DebuggerView extends BorderPane {
    private static final int MAX_CALLERS = 8;

    private final EmulationController emulation;
    private final Consumer<StepMode> resume;
    private final StackPane dock = new StackPane();
    private final Label status = label("", "muted");
    private final Label processCount = label("", "section", "pane-title");
    private final Button runButton = button("", this::toggleRunning, "primary");
    private final SourceBrowser source;
    private final ProcessPane processes = new ProcessPane(this::showProcess);
    private final VariablesPane locals;
    private final VariablesPane globals;
    private final WatchPane watches;
    private final PalettePane palette = new PalettePane();
    private final GraphicsPane graphics;
    private final WorldPane world;
    private final TextField search = new TextField();
    private final TabPane tabs = new TabPane();
    private final PauseTransition refreshDelay = new PauseTransition(Duration.millis(200));
    private @Nullable SuspendPoint suspendedAt;

    /** {@code resume} must also unpause a paused game. */
    public DebuggerView(EmulationController emulation, Consumer<StepMode> resume, Runnable close) {
        this.emulation = emulation;
        this.resume = resume;
        source = new SourceBrowser(emulation);
        watches = new WatchPane(emulation);
        locals = new VariablesPane("locals", emulation, inspector -> List.of());
        globals = new VariablesPane("globals", emulation, Inspector::globals);
        graphics = new GraphicsPane(emulation);
        world = new WorldPane(emulation);
        styled(this, "debugger").setId("debugger");
        setMinSize(0, 0);
        setTop(controls(close));
        setCenter(panes());
        addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        onChange(tabs.getSelectionModel().selectedItemProperty(), tab -> refresh());
        refreshDelay.setOnFinished(event -> refresh());
        resumed();
    }

    public void dock(Node gameScreen) {
        dock.getChildren().setAll(gameScreen);
        status.setText("");
        refresh();
    }

    public void load(ProgramSource program, List<Integer> statementLines) {
        source.load(program, statementLines);
    }

    public void suspended(SuspendPoint point) {
        suspendedAt = point;
        runButton.setText(point.fault() == null ? "Continue  F5" : "Ignore  F5");
        source.setCurrent(point.line());
        takeFocus();
        refreshDelay.stop();
        refresh(point.process());
    }

    /** Stepping leaves the focus in whichever pane has it, so that a variable can be watched and edited. */
    public void takeFocus() {
        if (dock.isFocusWithin() || !isFocusWithin()) {
            source.focusLines();
        }
    }

    public void resumed() {
        suspendedAt = null;
        runButton.setText("Stop");
        source.setCurrent(0);
        processes.setRunning(0);
    }

    /** Schedules a refresh after a frame. The panes refresh at most five times a second, to stay readable. */
    public void frameShown() {
        refreshDelay.play();
    }

    private Node controls(Runnable close) {
        runButton.setMinWidth(116);
        runButton.setId("run");
        status.setId("status");
        HBox steps = row(
                6,
                runButton,
                button("Step  F7", () -> resume.accept(StepMode.STATEMENT)),
                button("Step over  F8", () -> resume.accept(StepMode.OVER)),
                button("Next process  F6", () -> resume.accept(StepMode.PROCESS)),
                button("Next frame  F10", () -> resume.accept(StepMode.FRAME)));
        search.setPromptText("Find, or go to line");
        search.setMinWidth(150);
        search.setPrefWidth(150);
        search.setOnAction(event -> source.find(search.getText().strip()));
        Button closeButton = button("Close", close);
        steps.setMinWidth(USE_PREF_SIZE);
        closeButton.setMinWidth(USE_PREF_SIZE);
        steps.getChildren().forEach(step -> step.setFocusTraversable(false));
        return styled(row(14, steps, status, spacer(), search, closeButton), "controls");
    }

    private Node panes() {
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getTabs()
                .addAll(
                        new Tab("Process", locals),
                        new Tab("Globals", globals),
                        new Tab("Watches", watches),
                        new Tab("Palette", palette),
                        new Tab("Graphics", graphics),
                        new Tab("World", world));
        BorderPane tree = new BorderPane(processes);
        tree.setTop(processCount);
        SplitPane below = new SplitPane(tree, tabs);
        below.setDividerPositions(0.36);
        SplitPane left = new SplitPane(dock, below);
        left.setOrientation(Orientation.VERTICAL);
        left.setDividerPositions(0.57);
        SplitPane all = new SplitPane(left, source);
        all.setDividerPositions(0.51);
        return all;
    }

    /** Handles the debugger's keys, unless the game is running and has the focus. */
    private void keyPressed(KeyEvent event) {
        if (suspendedAt == null && dock.isFocusWithin()) {
            return;
        }
        StepMode stepMode = stepModeOf(event.getCode());
        if (stepMode != null) {
            resume.accept(stepMode);
        } else if (event.getCode() == KeyCode.F9 && event.isShiftDown()) {
            source.editConditionAtChosenLine();
        } else if (event.getCode() == KeyCode.F9) {
            source.toggleBreakpointAtChosenLine();
        } else if (event.getCode() == KeyCode.F && event.isShortcutDown()) {
            search.requestFocus();
        } else {
            return;
        }
        event.consume();
    }

    private static @Nullable StepMode stepModeOf(KeyCode key) {
        return switch (key) {
            case F5 -> StepMode.RUN;
            case F6 -> StepMode.PROCESS;
            case F7 -> StepMode.STATEMENT;
            case F8 -> StepMode.OVER;
            case F10 -> StepMode.FRAME;
            default -> null;
        };
    }

    private void toggleRunning() {
        resume.accept(suspendedAt == null ? StepMode.STATEMENT : StepMode.RUN);
    }

    private void showProcess(ProcessInfo process) {
        locals.setSource(inspector -> variablesOf(inspector, process.id()));
        watches.setProcess(process.id());
        source.setProcess(process.id());
        if (processes.isFocused()) {
            emulation.inspect(session -> session.cartridge().program().routines().stream()
                    .filter(routine -> routine.name().equals(process.name()))
                    .forEach(routine -> Platform.runLater(() -> source.choose(routine.line()))));
        }
    }

    private static List<Value> variablesOf(Inspector inspector, int id) {
        return inspector.processes().stream().anyMatch(process -> process.id() == id)
                ? inspector.variables(id)
                : List.of();
    }

    private void refresh() {
        refresh(0);
    }

    /** Reads the state on the emulation thread, then updates the panes. Selects {@code process} unless it is 0. */
    private void refresh(int process) {
        SuspendPoint point = suspendedAt;
        String line = point == null ? "" : source.describe(point.line());
        emulation.inspect(session -> {
            List<ProcessInfo> all = session.console().inspector().processes();
            List<ProcessTreeRows.Row> rows = ProcessTreeRows.of(all);
            Palette colours = new Palette(session.picture().palette());
            String where = describe(point, line, session.console());
            Platform.runLater(() -> {
                status.setText(where);
                processCount.setText("PROCESSES  " + rows.size());
                processes.show(rows);
                if (process != 0 && Objects.equals(point, suspendedAt)) {
                    processes.setRunning(process);
                }
                palette.show(colours);
            });
        });
        Node page = tabs.getSelectionModel().getSelectedItem().getContent();
        if (page instanceof VariablesPane variables) {
            variables.refreshValues();
        } else if (page == watches) {
            watches.refreshValues();
        } else if (page == graphics) {
            graphics.refresh();
        } else if (page == world) {
            world.refresh();
        }
    }

    private static String describe(@Nullable SuspendPoint suspendedAt, String line, Console console) {
        if (suspendedAt == null) {
            return "Frame " + console.frame();
        }
        if (suspendedAt.fault() != null) {
            return "Error " + suspendedAt.fault().number() + ": "
                    + suspendedAt.fault().message();
        }
        return console.callers().stream()
                .map(RuntimeFault.Caller::name)
                .limit(MAX_CALLERS)
                .collect(Collectors.joining(" ← ", "Stopped before " + line + ", in ", ""));
    }
}
