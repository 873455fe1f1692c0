package trece.vm.devices.input;

import trece.vm.core.memory.Global;
import trece.vm.core.memory.Memory;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** The mouse's real position and buttons, which are copied to the {@code mouse} struct each time it is read. */
final class MouseDevice implements Stateful {
    // Fields of the struct.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int LEFT = 9;
    private static final int MIDDLE = 10;
    private static final int RIGHT = 11;

    private static final int MAX_SPEED = 9;

    private final int[] cells;
    private final int struct;
    private final int speed;
    private int screenWidth = 320;
    private int screenHeight = 200;
    private int x = screenWidth / 2;
    private int y = screenHeight / 2;
    private int buttons;

    /** The position last published. If the struct now differs, the program has moved the mouse. */
    private int publishedX = x;

    private int publishedY = y;

    /** Not part of a state, because only the front end reads it. */
    private boolean movedByProgram;

    MouseDevice(Memory memory) {
        cells = memory.cells();
        struct = memory.address(Global.MOUSE);
        speed = memory.address(Global.MOUSE_SPEED);
    }

    void change(int x, int y, int buttons) {
        moveTo(x, y);
        this.buttons = buttons;
    }

    void startFrame() {
        movedByProgram = false;
    }

    MousePosition position() {
        return new MousePosition(x, y, movedByProgram);
    }

    boolean anyDown() {
        return buttons != 0;
    }

    void screenChanged(int width, int height) {
        screenWidth = width;
        screenHeight = height;
        moveTo(width / 2, height / 2);
    }

    void applyAssignedPosition() {
        if (cells[struct + X] != publishedX || cells[struct + Y] != publishedY) {
            moveTo(cells[struct + X], cells[struct + Y]);
            movedByProgram = true;
        }
    }

    void publish() {
        publishedX = x;
        publishedY = y;
        cells[struct + X] = x;
        cells[struct + Y] = y;
        cells[struct + LEFT] = buttons & 1;
        cells[struct + RIGHT] = buttons >> 1 & 1;
        cells[struct + MIDDLE] = buttons >> 2 & 1;
        cells[speed] = clamp(cells[speed], MAX_SPEED);
    }

    private void moveTo(int x, int y) {
        this.x = clamp(x, screenWidth - 1);
        this.y = clamp(y, screenHeight - 1);
    }

    private static int clamp(int value, int max) {
        return Math.max(0, Math.min(value, max));
    }

    @Override
    public void save(StateWriter out) {
        out.putInt(screenWidth);
        out.putInt(screenHeight);
        out.putInt(x);
        out.putInt(y);
        out.putInt(buttons);
        out.putInt(publishedX);
        out.putInt(publishedY);
    }

    @Override
    public void load(StateReader in) {
        screenWidth = in.getInt(1, Short.MAX_VALUE);
        screenHeight = in.getInt(1, Short.MAX_VALUE);
        x = in.getInt(0, screenWidth - 1);
        y = in.getInt(0, screenHeight - 1);
        buttons = in.getInt();
        publishedX = in.getInt();
        publishedY = in.getInt();
    }
}
