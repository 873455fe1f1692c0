package trece.app.window.play;

import java.util.HashSet;
import java.util.Set;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import trece.app.run.Session;
import trece.vm.host.RuntimeFault;
import trece.vm.inspect.Inspector;

/** Holds the console's thread in mid-frame, for the debugger or at an error, until the player says how to go on. */
final class Brakes {
    final Tracer tracer = new Tracer();
    private final Errands errands;
    private final Spectator spectator;

    /** Whether the player has asked for something that a stop would hold up, such as a reset. */
    private final BooleanSupplier overruled;

    private final Set<Integer> alwaysIgnored = new HashSet<>();
    private @Nullable Stop stop;
    private boolean hasDebugStatement;
    private boolean frameIsTraced;
    private boolean justStopped;

    Brakes(Errands errands, Spectator spectator, BooleanSupplier overruled) {
        this.errands = errands;
        this.spectator = spectator;
        this.overruled = overruled;
    }

    boolean isStopped() {
        return stop != null;
    }

    /** Sets how far to run and, if the console is stopped, lets it go; an error is then ignored. */
    void proceed(Stride stride) {
        tracer.go(stride, stop == null ? 0 : stop.process());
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
        tracer.frameStarts();
        frameIsTraced = tracer.isArmed() || hasDebugStatement;
        session.console().setTracing(frameIsTraced);
    }

    /** Tracing cannot start in mid-frame, yet a game that is stuck is just where the debugger is wanted. */
    void inLongFrame(Session session) {
        if (!frameIsTraced && tracer.wantsAnyStatement()) {
            hold(Stop.of(session.console().callers(), null), "");
        }
    }

    void beforeStatement(Session session, int line) {
        Inspector inspector = session.console().inspector();
        int process = inspector.running();
        justStopped = tracer.stopsBefore(
                line, process, id -> inspector.processes().stream().anyMatch(other -> other.id() == id));
        if (justStopped) {
            hold(new Stop(line, process, null), "");
        }
    }

    /** Stepping onto a DEBUG statement stops once, not twice. */
    void atDebugStatement(Session session, int line) {
        if (!justStopped) {
            hold(new Stop(line, session.console().inspector().running(), null), "");
        }
    }

    boolean ignores(Session session, RuntimeFault fault) {
        return alwaysIgnored.contains(fault.number())
                || (hold(Stop.of(fault.callers(), fault), session.explain(fault)) && fault.canBeIgnored());
    }

    /** Returns whether the player chose to go on. */
    private boolean hold(Stop here, String explanation) {
        if (overruled.getAsBoolean()) {
            return false;
        }
        tracer.go(Stride.RUN, 0);
        stop = here;
        spectator.stopped(here, explanation);
        while (stop != null && !overruled.getAsBoolean()) {
            errands.runNext(Long.MAX_VALUE);
        }
        boolean answered = stop == null;
        stop = null;
        spectator.resumed();
        return answered;
    }
}
