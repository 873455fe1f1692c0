package trece.vm.sound;

import trece.vm.bus.Bus;
import trece.vm.state.StateReader;
import trece.vm.state.StateWriter;
import trece.vm.state.Stateful;

/** Everything that is heard. */
public final class Sound implements Stateful {
    public Sound(Bus bus) {}

    /** Starts a frame: plays on until the clock reads so many hundredths. */
    public void advanceTo(int hundredths) {}

    @Override
    public void save(StateWriter out) {}

    @Override
    public void load(StateReader in) {}
}
