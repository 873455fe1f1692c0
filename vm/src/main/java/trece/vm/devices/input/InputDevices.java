package trece.vm.devices.input;

import java.util.List;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.BuiltinGroup;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.host.InputEvent;

/** The keyboard, the mouse and the gamepad. They change only at the start of a frame. */
public final class InputDevices implements Stateful {
    @BuiltinGroup("Input")
    private final Keyboard keyboard;

    @BuiltinGroup("Input")
    private final Gamepad gamepad;

    private final MouseDevice mouse;
    private boolean active;

    public InputDevices(MachineContext context) {
        keyboard = new Keyboard(context.memory(), context.faults());
        gamepad = new Gamepad(context.memory(), context.faults());
        mouse = new MouseDevice(context.memory());
    }

    /** Starts a frame. */
    public void advance(List<InputEvent> events) {
        keyboard.startFrame();
        mouse.startFrame();
        for (int i = 0; i < events.size(); i++) {
            dispatch(events.get(i));
        }
        active = !events.isEmpty() || keyboard.anyDown() || mouse.anyDown() || gamepad.anyDown();
        keyboard.publish();
        mouse.publish();
        gamepad.publish();
    }

    private void dispatch(InputEvent event) {
        if (event instanceof InputEvent.Key key) {
            keyboard.change(key.code(), key.down());
        } else if (event instanceof InputEvent.Typed typed) {
            keyboard.type(typed.character());
        } else if (event instanceof InputEvent.Mouse moved) {
            mouse.change(moved.x(), moved.y(), moved.buttons());
        } else if (event instanceof InputEvent.Pad pad) {
            gamepad.change(pad);
        }
    }

    /**
     * Called when the cursor is painted: applies the program's assignments to the position, and publishes the mouse
     * again.
     */
    public void readMouse() {
        mouse.applyAssignedPosition();
        mouse.publish();
        keyboard.publish();
    }

    /** The video mode was set: the mouse goes to the centre. */
    public void screenChanged(int width, int height) {
        mouse.screenChanged(width, height);
    }

    /** Whether Ctrl+Esc is held. */
    public boolean isQuitRequested() {
        return keyboard.isDown(KeyCodes.CONTROL) && keyboard.isDown(KeyCodes.ESCAPE);
    }

    /** The live array that {@code key()} reads: for each code, 1 while the key is down. */
    public byte[] keys() {
        return keyboard.held();
    }

    /** The scan codes that the program passed to {@code key} in the last frame. */
    public List<Integer> polledKeys() {
        return keyboard.polledKeys();
    }

    public MousePosition mousePosition() {
        return mouse.position();
    }

    /** Whether there was an input event in this frame, or anything is held down. */
    public boolean hadInput() {
        return active;
    }

    @Override
    public void save(StateWriter out) {
        keyboard.save(out);
        mouse.save(out);
        gamepad.save(out);
        out.putBoolean(active);
    }

    @Override
    public void load(StateReader in) {
        keyboard.load(in);
        mouse.load(in);
        gamepad.load(in);
        active = in.getBoolean();
    }
}
