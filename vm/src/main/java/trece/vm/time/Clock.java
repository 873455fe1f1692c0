package trece.vm.time;

import trece.vm.memory.Memory;
import trece.vm.state.StateReader;
import trece.vm.state.StateWriter;
import trece.vm.state.Stateful;

/** Hundredths of a second, counted by frames. */
public final class Clock implements Stateful {
    public Clock(Memory memory) {}

    /** Starts a frame. */
    public void advance() {}

    public int hundredths() {
        return 0;
    }

    /** As {@code set_fps} left it. */
    public int framesPerSecond() {
        return 24;
    }

    @Override
    public void save(StateWriter out) {}

    @Override
    public void load(StateReader in) {}
}
