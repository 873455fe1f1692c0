package trece.app.window.debug;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.gap;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.row;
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
import trece.vm.compiler.source.SourceFile;
import trece.vm.host.RuntimeFault;
import trece.vm.inspect.Inspector;
import trece.vm.inspect.ProcessInfo;
import trece.vm.inspect.Value;

/** The debugger: the game's screen with its processes and variables below, and its source beside. */
public final class DebuggerView extends BorderPane {
    private static final int MAX_CALLERS = 8;

    private final EmulationController emulation;
    private final Consumer<StepMode> proceed;
    private final StackPane dock = new StackPane();
    private final Label status = label("", "muted");
    private final Label processCount = label("", "section", "pane-title");
    private final Button go = button("", this::goOrStop, "primary");
    private final SourcePane source;
    private final ProcessPane processes = new ProcessPane(this::showProcess);
    private final VariablesPane locals;
    private final VariablesPane globals;
    private final PalettePane palette = new PalettePane();
    private final GraphicsPane graphics;
    private final TextField search = new TextField();
    private final TabPane tabs = new TabPane();
    private final PauseTransition nextLook = new PauseTransition(Duration.millis(200));
    private @Nullable SuspendPoint stop;

    /** Steps go through {@code proceed}, which is to resume a paused game too. */
    public DebuggerView(EmulationController emulation, Consumer<StepMode> proceed, Runnable close) {
        this.emulation = emulation;
        this.proceed = proceed;
        source = new SourcePane(emulation::setBreakpoints);
        locals = new VariablesPane("locals", emulation, inspector -> List.of());
        globals = new VariablesPane("globals", emulation, Inspector::globals);
        graphics = new GraphicsPane(emulation);
        styled(this, "debugger").setId("debugger");
        setMinSize(0, 0);
        setTop(controls(close));
        setCenter(panes());
        addEventFilter(KeyEvent.KEY_PRESSED, this::keyPressed);
        onChange(tabs.getSelectionModel().selectedItemProperty(), tab -> look());
        nextLook.setOnFinished(event -> look());
        resumed();
    }

    public void dock(Node monitor) {
        dock.getChildren().setAll(monitor);
        status.setText("");
        look();
    }

    public void load(SourceFile program, List<Integer> statementLines) {
        source.load(program, statementLines);
    }

    public void stopped(SuspendPoint here) {
        stop = here;
        go.setText(here.fault() == null ? "Continue  F5" : "Ignore  F5");
        source.setCurrent(here.line());
        takeFocus();
        nextLook.stop();
        look(here.process());
    }

    /** Stepping leaves the focus in whichever pane has it, so that a variable can be watched and edited. */
    public void takeFocus() {
        if (dock.isFocusWithin() || !isFocusWithin()) {
            source.requestFocus();
        }
    }

    public void resumed() {
        stop = null;
        go.setText("Stop");
        source.setCurrent(0);
        processes.setRunning(0);
    }

    /** The game has moved on. The panes follow a few times a second, which is as fast as they can be read. */
    public void frameShown() {
        nextLook.play();
    }

    private Node controls(Runnable close) {
        go.setMinWidth(116);
        go.setId("go");
        status.setId("status");
        HBox steps = row(
                6,
                go,
                button("Step  F7", () -> proceed.accept(StepMode.STATEMENT)),
                button("Step over  F8", () -> proceed.accept(StepMode.OVER)),
                button("Next process  F6", () -> proceed.accept(StepMode.PROCESS)),
                button("Next frame  F10", () -> proceed.accept(StepMode.FRAME)));
        search.setPromptText("Find, or go to line");
        search.setMinWidth(150);
        search.setPrefWidth(150);
        search.setOnAction(event -> source.find(search.getText().strip()));
        Button leave = button("Close", close);
        steps.setMinWidth(USE_PREF_SIZE);
        leave.setMinWidth(USE_PREF_SIZE);
        steps.getChildren().forEach(step -> step.setFocusTraversable(false));
        return styled(row(14, steps, status, gap(), search, leave), "controls");
    }

    private Node panes() {
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getTabs()
                .addAll(
                        new Tab("Process", locals),
                        new Tab("Globals", globals),
                        new Tab("Palette", palette),
                        new Tab("Graphics", graphics));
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

    /** Every key is the game's while it runs and has the focus. */
    private void keyPressed(KeyEvent event) {
        if (stop == null && dock.isFocusWithin()) {
            return;
        }
        StepMode stepMode = strideOf(event.getCode());
        if (stepMode != null) {
            proceed.accept(stepMode);
        } else if (event.getCode() == KeyCode.F9) {
            source.toggleBreakpointAtChosenLine();
        } else if (event.getCode() == KeyCode.F && event.isShortcutDown()) {
            search.requestFocus();
        } else {
            return;
        }
        event.consume();
    }

    private static @Nullable StepMode strideOf(KeyCode key) {
        return switch (key) {
            case F5 -> StepMode.RUN;
            case F6 -> StepMode.PROCESS;
            case F7 -> StepMode.STATEMENT;
            case F8 -> StepMode.OVER;
            case F10 -> StepMode.FRAME;
            default -> null;
        };
    }

    private void goOrStop() {
        proceed.accept(stop == null ? StepMode.STATEMENT : StepMode.RUN);
    }

    private void showProcess(ProcessInfo process) {
        locals.setSource(inspector -> variablesOf(inspector, process.id()));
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

    private void look() {
        look(0);
    }

    /** Asks the console how things stand, and shows the answer when it comes, choosing a process if one is given. */
    private void look(int process) {
        SuspendPoint here = stop;
        emulation.inspect(session -> {
            List<ProcessInfo> all = session.console().inspector().processes();
            List<ProcessTreeRows.Member> members = ProcessTreeRows.of(all);
            Palette colours = new Palette(session.picture().palette());
            String where = describe(here, session.console());
            Platform.runLater(() -> {
                status.setText(where);
                processCount.setText("PROCESSES  " + members.size());
                processes.show(members);
                if (process != 0 && Objects.equals(here, stop)) {
                    processes.setRunning(process);
                }
                palette.show(colours);
            });
        });
        Node page = tabs.getSelectionModel().getSelectedItem().getContent();
        if (page instanceof VariablesPane variables) {
            variables.look();
        } else if (page == graphics) {
            graphics.look();
        }
    }

    private static String describe(@Nullable SuspendPoint stop, Console console) {
        if (stop == null) {
            return "Frame " + console.frame();
        }
        if (stop.fault() != null) {
            return "Error " + stop.fault().number() + ": " + stop.fault().message();
        }
        return console.callers().stream()
                .map(RuntimeFault.Caller::name)
                .limit(MAX_CALLERS)
                .collect(Collectors.joining(" ← ", "Stopped before line " + stop.line() + ", in ", ""));
    }
}
