package trece.loader.run;

import trece.loader.engine.Engine;
import trece.vm.Machine;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** Calls the {@code ss_} entry points in place of the processes, once there has been no input for {@code ss_time}. */
final class ScreenSaver implements Stateful {
    private final Machine machine;
    private final Engine engine;
    private final EntryPointTable entries;
    private int lastInputHundredths;
    private boolean active;

    ScreenSaver(Machine machine, Engine engine, EntryPointTable entries) {
        this.machine = machine;
        this.engine = engine;
        this.entries = entries;
    }

    /** Returns whether it has drawn this frame. */
    boolean advance() {
        if (!entries.has(EntryPoint.SS_FRAME)) {
            return false;
        }
        int now = machine.clock().hundredths();
        boolean interrupted = machine.controls().hadInput() || (active && engine.saverExit != 0);
        if (interrupted) {
            lastInputHundredths = now;
            stop();
        } else if (!active && engine.saverEnabled != 0 && now - lastInputHundredths >= engine.saverDelay) {
            active = true;
            engine.saverExit = 0;
            entries.call(EntryPoint.SS_INIT);
        }
        return active && entries.call(EntryPoint.SS_FRAME);
    }

    private void stop() {
        if (active) {
            active = false;
            entries.call(EntryPoint.SS_END);
        }
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(lastInputHundredths);
        out.putBoolean(active);
    }

    @Override
    public void load(StateReader in) {
        lastInputHundredths = in.getInt();
        active = in.getBoolean();
    }
}
