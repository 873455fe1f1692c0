package trece.app.emulation;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import trece.app.run.Session;
import trece.vm.host.RuntimeFault;
import trece.vm.inspect.Inspector;

/** Holds the console's thread in mid-frame, for the debugger or at an error, until the player says how to go on. */
final class DebugController {
    final Stepper stepper = new Stepper();
    private final CommandQueue commands;
    private final EmulationListener listener;

    /** Whether the player has asked for something that a stop would hold up, such as a reset. */
    private final BooleanSupplier cancelled;

    private final Set<Integer> alwaysIgnored = new HashSet<>();
    private @Nullable SuspendPoint stop;
    private boolean hasDebugStatement;
    private boolean frameIsTraced;
    private boolean justStopped;

    DebugController(CommandQueue commands, EmulationListener listener, BooleanSupplier cancelled) {
        this.commands = commands;
        this.listener = listener;
        this.cancelled = cancelled;
    }

    boolean isStopped() {
        return stop != null;
    }

    /** Sets how far to run and, if the console is stopped, lets it go; an error is then ignored. */
    void proceed(StepMode stepMode) {
        stepper.go(stepMode, stop == null ? 0 : stop.process());
        stop = null;
    }

    void ignoreFromNowOn(int error) {
        alwaysIgnored.add(error);
    }

    void cartridgeStarts(Session session) {
        alwaysIgnored.clear();
        hasDebugStatement = session.cartridge().hasDebugStatement();
    }

    /** Traced code is slower, so it runs only when something may stop it. */
    void beforeFrame(Session session) {
        stepper.frameStarts();
        frameIsTraced = stepper.isArmed() || hasDebugStatement;
        session.console().setTracing(frameIsTraced);
    }

    /** Tracing cannot start in mid-frame, yet a game that is stuck is just where the debugger is wanted. */
    void inLongFrame(Session session) {
        if (!frameIsTraced && stepper.wantsAnyStatement()) {
            suspend(SuspendPoint.of(session.console().callers(), null), "");
        }
    }

    void beforeStatement(Session session, int line) {
        Inspector inspector = session.console().inspector();
        int process = inspector.running();
        justStopped = stepper.stopsBefore(
                line, process, id -> inspector.processes().stream().anyMatch(other -> other.id() == id));
        if (justStopped) {
            suspend(new SuspendPoint(line, process, null), "");
        }
    }

    /** Stepping onto a DEBUG statement stops once, not twice. */
    void atDebugStatement(Session session, int line) {
        if (!justStopped) {
            suspend(new SuspendPoint(line, session.console().inspector().running(), null), "");
        }
    }

    boolean ignores(Session session, RuntimeFault fault) {
        return alwaysIgnored.contains(fault.number())
                || (suspend(SuspendPoint.of(fault.callers(), fault), session.explain(fault)) && fault.canBeIgnored());
    }

    /** Returns whether the player chose to go on. */
    private boolean suspend(SuspendPoint here, String explanation) {
        if (cancelled.getAsBoolean()) {
            return false;
        }
        stepper.go(StepMode.RUN, 0);
        stop = here;
        listener.stopped(here, explanation);
        while (stop != null && !cancelled.getAsBoolean()) {
            commands.runNext(Long.MAX_VALUE);
        }
        boolean answered = stop == null;
        stop = null;
        listener.resumed();
        return answered;
    }
}
