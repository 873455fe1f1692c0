package trece.app.emulation;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import trece.app.run.PlayerMessage;
import trece.app.run.Session;
import trece.vm.host.RuntimeFault;
import trece.vm.inspect.Inspector;
import trece.vm.inspect.WatchExpression;

/** Suspends the emulation thread in mid-frame, at a breakpoint, a step or a runtime error, until it is resumed. */
final class DebugController {
    final Stepper stepper = new Stepper();
    private final CommandQueue commands;
    private final EmulationListener listener;

    /** Whether a pending request, such as a reset, needs the frame to end. It cancels any suspension. */
    private final BooleanSupplier cancelled;

    private @Nullable SuspendPoint suspendedAt;
    private boolean hasDebugStatement;
    private boolean frameIsTraced;
    private boolean justSuspended;

    DebugController(CommandQueue commands, EmulationListener listener, BooleanSupplier cancelled) {
        this.commands = commands;
        this.listener = listener;
        this.cancelled = cancelled;
    }

    boolean isSuspended() {
        return suspendedAt != null;
    }

    /** Sets where to suspend next, and ends the current suspension. At a runtime error, this ignores the error. */
    void resume(StepMode stepMode) {
        stepper.setMode(stepMode, suspendedAt == null ? 0 : suspendedAt.process());
        suspendedAt = null;
    }

    void sessionStarted(Session session) {

        hasDebugStatement = session.cartridge().hasDebugStatement();
    }

    /** Turns tracing on only if something may suspend the frame, because traced code is slower. */
    void beforeFrame(Session session) {
        stepper.frameStarts();
        frameIsTraced = stepper.isArmed() || hasDebugStatement;
        session.console().setTracing(frameIsTraced);
    }

    /** Suspends a long frame if a step was requested. Tracing cannot start in mid-frame, so no statement would. */
    void inLongFrame(Session session) {
        if (!frameIsTraced && stepper.wantsAnyStatement()) {
            suspend(SuspendPoint.of(session.console().callers(), null), null);
        }
    }

    void beforeStatement(Session session, int line) {
        Inspector inspector = session.console().inspector();
        int process = inspector.running();
        justSuspended = stepper.stopsBefore(
                line,
                process,
                id -> inspector.processes().stream().anyMatch(other -> other.id() == id),
                condition -> !cancelled.getAsBoolean() && holds(condition, inspector));
        if (justSuspended) {
            suspend(new SuspendPoint(line, process, null), null);
        }
    }

    /** A condition that cannot be evaluated stops the game, so that a mistake in it does not go unnoticed. */
    private boolean holds(WatchExpression condition, Inspector inspector) {
        try {
            return inspector.evaluate(condition, inspector.running()).get() % 2 != 0;
        } catch (IllegalArgumentException e) {
            listener.warning("The condition " + condition.text() + " has no value: " + e.getMessage());
            return true;
        }
    }

    /** Suspends at a DEBUG statement, unless a step or a breakpoint has just suspended on it. */
    void atDebugStatement(Session session, int line) {
        if (!justSuspended) {
            suspend(new SuspendPoint(line, session.console().inspector().running(), null), null);
        }
    }

    boolean shouldIgnore(Session session, RuntimeFault fault) {
        PlayerMessage message = PlayerMessage.ofFault(session.game(), fault, fault.canBeIgnored());
        return suspend(SuspendPoint.of(fault.callers(), fault), message) && fault.canBeIgnored();
    }

    /** Runs commands until resumed or cancelled. Returns true if resumed. */
    private boolean suspend(SuspendPoint point, @Nullable PlayerMessage error) {
        if (cancelled.getAsBoolean()) {
            return false;
        }
        stepper.setMode(StepMode.RUN, 0);
        suspendedAt = point;
        listener.suspended(point, error);
        while (suspendedAt != null && !cancelled.getAsBoolean()) {
            commands.runNext(Long.MAX_VALUE);
        }
        boolean resumedByUser = suspendedAt == null;
        suspendedAt = null;
        listener.resumed();
        return resumedByUser;
    }
}
