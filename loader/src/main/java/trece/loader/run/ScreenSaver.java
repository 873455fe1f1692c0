package trece.loader.run;

import trece.loader.engine.Engine;
import trece.vm.Machine;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** Hands the screen to the {@code ss_} entry points while the player is away. */
final class ScreenSaver implements Stateful {
    private final Machine machine;
    private final Engine engine;
    private final EntryPointTable entries;
    private int lastInputHundredths;
    private boolean showing;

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
        boolean disturbed = machine.controls().hadInput() || (showing && engine.saverExit != 0);
        if (disturbed) {
            lastInputHundredths = now;
            stop();
        } else if (!showing && engine.saverEnabled != 0 && now - lastInputHundredths >= engine.saverDelay) {
            showing = true;
            engine.saverExit = 0;
            entries.call(EntryPoint.SS_INIT);
        }
        return showing && entries.call(EntryPoint.SS_FRAME);
    }

    private void stop() {
        if (showing) {
            showing = false;
            entries.call(EntryPoint.SS_END);
        }
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(lastInputHundredths);
        out.putBoolean(showing);
    }

    @Override
    public void load(StateReader in) {
        lastInputHundredths = in.getInt();
        showing = in.getBoolean();
    }
}
