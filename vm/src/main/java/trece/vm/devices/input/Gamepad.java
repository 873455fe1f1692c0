package trece.vm.devices.input;

import trece.vm.core.builtin.Builtin;
import trece.vm.core.fault.DivError;
import trece.vm.core.fault.FaultHandler;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Memory;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.host.InputEvent;

/** A gamepad, presented as the PC's analogue joystick with four buttons and four axes. */
public final class Gamepad implements Stateful {
    private static final int INPUTS = 4;

    // The directions follow the buttons in the struct joy.
    private static final int LEFT = INPUTS;
    private static final int RIGHT = LEFT + 1;
    private static final int UP = LEFT + 2;
    private static final int DOWN = LEFT + 3;

    private static final int AXIS_MAX = 100;

    /** A stick tilted past this counts as a direction; below 71, so that diagonals can be reached. */
    private static final int DEAD_ZONE = 40;

    /** The PC's game port reported positions of 4..200. */
    private static final int POSITION_AT_REST = 102;

    private static final int POSITION_RANGE = 98;

    private final Memory memory;
    private final FaultHandler faults;
    private final int[] axes = new int[INPUTS];
    private boolean connected;
    private int buttons;

    Gamepad(Memory memory, FaultHandler faults) {
        this.memory = memory;
        this.faults = faults;
    }

    @Builtin(
            name = "get_joy_button",
            doc = "Returns 1 while gamepad button 0..3 is down, else 0.",
            preservesMemory = true)
    public int button(int button) {
        return isReadable(button) ? buttons >> button & 1 : 0;
    }

    @Builtin(
            name = "get_joy_position",
            doc = "Returns the position of gamepad axis 0..3, from 4 to 200 and 102 at rest; 0 with no gamepad.",
            preservesMemory = true)
    public int position(int axis) {
        return isReadable(axis) ? POSITION_AT_REST + axes[axis] * POSITION_RANGE / AXIS_MAX : 0;
    }

    void change(InputEvent.Pad pad) {
        boolean plugged = pad.connected();
        buttons = plugged ? pad.buttons() & 0xF : 0;
        axes[0] = plugged ? clamp(pad.x()) : 0;
        axes[1] = plugged ? clamp(pad.y()) : 0;
        axes[2] = plugged ? clamp(pad.x2()) : 0;
        axes[3] = plugged ? clamp(pad.y2()) : 0;
        if (plugged != connected) {
            // Publish once more, so that nothing stays pressed when the pad is unplugged.
            publish();
            connected = plugged;
            memory.set(Global.JOY_STATUS, plugged ? 1 : 0);
        }
    }

    boolean anyDown() {
        return buttons != 0 || Math.abs(axes[0]) > DEAD_ZONE || Math.abs(axes[1]) > DEAD_ZONE;
    }

    /** Sets the {@code joy} struct, unless the program has turned that off through {@code joy_status}. */
    void publish() {
        if (!connected || memory.get(Global.JOY_STATUS) == 0) {
            return;
        }
        int[] cells = memory.cells();
        int joy = memory.address(Global.JOY);
        for (int button = 0; button < INPUTS; button++) {
            cells[joy + button] = buttons >> button & 1;
        }
        cells[joy + LEFT] = axes[0] < -DEAD_ZONE ? 1 : 0;
        cells[joy + RIGHT] = axes[0] > DEAD_ZONE ? 1 : 0;
        cells[joy + UP] = axes[1] < -DEAD_ZONE ? 1 : 0;
        cells[joy + DOWN] = axes[1] > DEAD_ZONE ? 1 : 0;
    }

    private boolean isReadable(int input) {
        if (input < 0 || input >= INPUTS) {
            faults.raise(DivError.BAD_JOYSTICK_INPUT, Integer.toString(input));
            return false;
        }
        return connected;
    }

    private static int clamp(int tilt) {
        return Math.max(-AXIS_MAX, Math.min(tilt, AXIS_MAX));
    }

    @Override
    public void save(StateWriter out) {
        out.putBoolean(connected);
        out.putInt(buttons);
        out.putInts(axes);
    }

    @Override
    public void load(StateReader in) {
        connected = in.getBoolean();
        buttons = in.getInt();
        in.getInts(axes);
    }
}
