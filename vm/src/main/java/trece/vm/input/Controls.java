package trece.vm.input;

import trece.vm.bus.Bus;
import trece.vm.host.InputEvent;
import trece.vm.state.StateReader;
import trece.vm.state.StateWriter;
import trece.vm.state.Stateful;

/** The keyboard, the mouse and the gamepad. */
public final class Controls implements Stateful {
    public Controls(Bus bus) {}

    /** Starts a frame. */
    public void advance(java.util.List<InputEvent> events) {}

    /** The pointer's turn to be painted has come: obeys assignments to its position and reads the mouse again. */
    public void readMouse() {}

    /** The video mode was set: the mouse goes to the centre. */
    public void screenChanged(int width, int height) {}

    /** Whether Ctrl+Esc is held. */
    public boolean asksToQuit() {
        return false;
    }

    @Override
    public void save(StateWriter out) {}

    @Override
    public void load(StateReader in) {}
}
