package trece.vm.devices.input;

import trece.vm.core.memory.Global;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;

/** The mouse's real position and buttons, which are copied to the {@code mouse} struct each time it is read. */
final class MouseDevice implements Stateful {
    private static final int X = Global.MOUSE;
    private static final int Y = Global.MOUSE + 1;
    private static final int LEFT = Global.MOUSE + 9;
    private static final int MIDDLE = Global.MOUSE + 10;
    private static final int RIGHT = Global.MOUSE + 11;
    private static final int SPEED = Global.MOUSE + 13;
    private static final int MAX_SPEED = 9;

    private final int[] cells;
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

    MouseDevice(int[] cells) {
        this.cells = cells;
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
        if (cells[X] != publishedX || cells[Y] != publishedY) {
            moveTo(cells[X], cells[Y]);
            movedByProgram = true;
        }
    }

    void publish() {
        publishedX = x;
        publishedY = y;
        cells[X] = x;
        cells[Y] = y;
        cells[LEFT] = buttons & 1;
        cells[RIGHT] = buttons >> 1 & 1;
        cells[MIDDLE] = buttons >> 2 & 1;
        cells[SPEED] = clamp(cells[SPEED], MAX_SPEED);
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
