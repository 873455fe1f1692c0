package trece.app.emulation;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trece.vm.devices.input.MousePosition;
import trece.vm.host.InputEvent;

/**
 * Buffers mouse input until a frame starts. A click lasts for at least one frame. Distances are in the picture's pixels.
 *
 * <p>Normally the game's mouse follows the desktop's pointer. Once the program moves the mouse itself, as it does every
 * frame for mouse-look, the latch turns <b>relative</b>: it adds the pointer's movement to wherever the program put
 * the mouse. Either way the console gets an absolute position, so a recording needs nothing new to replay exactly.
 */
public final class MouseLatch {
    /** Relative mode ends after this many frames in which the player moved the mouse and the program did not. */
    private static final int RELATIVE_FRAMES = 10;

    private final Map<Object, Integer> buttonsOfSource = new HashMap<>();
    private int clickedButtons;
    private int reportedButtons;
    private boolean hasTarget;
    private int targetX;
    private int targetY;
    private double deltaX;
    private double deltaY;
    private double velocityX;
    private double velocityY;
    private int relativeFramesLeft;
    private double scaleX = 1;
    private double scaleY = 1;

    /** The pointer is now over this pixel. Only absolute mode uses this. */
    public synchronized void moveTo(int x, int y) {
        hasTarget = true;
        targetX = (int) (x * scaleX);
        targetY = (int) (y * scaleY);
    }

    /** The pointer has moved this far. It counts in relative mode, and in a frame with no {@link #moveTo}. */
    public synchronized void moveBy(double x, double y) {
        deltaX += x * scaleX;
        deltaY += y * scaleY;
    }

    /** Moves the mouse steadily, as a stick does, in screen widths per second. */
    public synchronized void setVelocity(double x, double y) {
        velocityX = x;
        velocityY = y;
    }

    /** Sets the buttons that one source holds: 1 for left, 2 for right and 4 for middle. */
    public synchronized void setButtons(Object source, int buttons) {
        clickedButtons |= buttons & ~heldButtons();
        buttonsOfSource.put(source, buttons);
    }

    /** Sets the size of a shown pixel in the game's pixels. It is 1, unless a module shows the screen at another size. */
    synchronized void setScale(double x, double y) {
        scaleX = x;
        scaleY = y;
    }

    /** The same position in the pixels that are shown. */
    synchronized MousePosition asShown(MousePosition position) {
        return new MousePosition(
                (int) (position.x() / scaleX), (int) (position.y() / scaleY), position.movedByProgram());
    }

    synchronized boolean isRelative() {
        return relativeFramesLeft > 0;
    }

    /** Discards the clicks and the movement that were made while the game was paused. */
    synchronized void dropTaps() {
        clickedButtons = 0;
        deltaX = 0;
        deltaY = 0;
    }

    synchronized void resetForNewSession() {
        dropTaps();
        reportedButtons = 0;
        relativeFramesLeft = 0;
    }

    /** {@code widthPerFrame} is the screen's width divided by the frame rate. */
    synchronized void drainTo(List<InputEvent> events, MousePosition current, double widthPerFrame) {
        if (current.movedByProgram()) {
            relativeFramesLeft = RELATIVE_FRAMES;
        }
        moveBy(velocityX * widthPerFrame, velocityY * widthPerFrame);
        boolean absolute = hasTarget && !isRelative();
        int x = absolute ? targetX : current.x() + (int) deltaX;
        int y = absolute ? targetY : current.y() + (int) deltaY;
        // Fractions of a pixel carry over, so that slow movement is not lost.
        deltaX = absolute ? 0 : deltaX % 1;
        deltaY = absolute ? 0 : deltaY % 1;
        hasTarget = false;

        boolean moved = x != current.x() || y != current.y();
        if (moved && isRelative()) {
            relativeFramesLeft--;
        }
        int buttons = heldButtons() | clickedButtons;
        if (moved || buttons != reportedButtons) {
            events.add(new InputEvent.Mouse(x, y, buttons));
        }
        reportedButtons = buttons;
        clickedButtons = 0;
    }

    private int heldButtons() {
        return buttonsOfSource.values().stream().reduce(0, (one, other) -> one | other);
    }
}
