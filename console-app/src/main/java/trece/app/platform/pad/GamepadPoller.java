package trece.app.platform.pad;

import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import trece.vm.host.InputEvent;

/** Turns the connected gamepads' state into input events. One thread must both poll it and close it. */
public final class GamepadPoller implements AutoCloseable {
    private static final InputEvent.Pad UNPLUGGED = new InputEvent.Pad(false, 0, 0, 0, 0, 0);

    /** South, east, west and north, which SDL numbers in that order. */
    private static final int BUTTONS = 4;

    private static final int FULL_TILT = 100;

    /** Stick values below this, out of 32767, count as centred. */
    private static final int DEAD_ZONE = 5000;

    private static final int KEY_TILT = FULL_TILT / 2;

    /** DIV's key codes for left, right, up and down. */
    private static final int[] ARROW_KEYS = {75, 77, 72, 80};

    private final Supplier<SdlGamepads> opener;
    private final Consumer<String> warnings;
    private boolean started;
    private @Nullable SdlGamepads pads;
    private InputEvent.Pad last = UNPLUGGED;
    private boolean resend;
    private int heldArrows;
    private volatile boolean pressesArrows;

    /** Loads SDL at the first poll. If that fails there is one warning, and no input. */
    public GamepadPoller(Consumer<String> warnings) {
        this(SdlGamepads::new, warnings);
    }

    GamepadPoller(Supplier<SdlGamepads> opener, Consumer<String> warnings) {
        this.opener = opener;
        this.warnings = warnings;
    }

    /** Sets whether the left stick and the D-pad also press the arrow keys. Any thread may call this. */
    public void setPressesArrows(boolean pressesArrows) {
        this.pressesArrows = pressesArrows;
    }

    /** Makes the next poll report the pad even if it has not changed: for a new console, or a restored one. */
    public void resend() {
        resend = true;
    }

    /** Adds an event for each change since the last poll. Call it before each frame. */
    public void poll(List<InputEvent> events) {
        if (!started) {
            start();
        }
        InputEvent.Pad pad = pads == null ? UNPLUGGED : read(pads);
        if (resend || !pad.equals(last)) {
            events.add(pad);
        }
        last = pad;
        resend = false;
        pressArrows(pressesArrows ? arrowsOf(pad) : 0, events);
    }

    private void start() {
        started = true;
        try {
            pads = opener.get();
        } catch (LinkageError | IllegalStateException e) {
            warnings.accept("gamepads will not work, since SDL could not start: " + e.getMessage());
        }
    }

    private static InputEvent.Pad read(SdlGamepads pads) {
        pads.update();
        if (!pads.isConnected()) {
            return UNPLUGGED;
        }
        int buttons = 0;
        for (int i = 0; i < BUTTONS; i++) {
            buttons |= pads.isDown(SDL_GAMEPAD_BUTTON_SOUTH + i) ? 1 << i : 0;
        }
        int x = dpadAxis(pads, SDL_GAMEPAD_BUTTON_DPAD_LEFT, SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
        int y = dpadAxis(pads, SDL_GAMEPAD_BUTTON_DPAD_UP, SDL_GAMEPAD_BUTTON_DPAD_DOWN);
        return new InputEvent.Pad(
                true,
                buttons,
                x != 0 ? x : stickAxis(pads, SDL_GAMEPAD_AXIS_LEFTX),
                y != 0 ? y : stickAxis(pads, SDL_GAMEPAD_AXIS_LEFTY),
                stickAxis(pads, SDL_GAMEPAD_AXIS_RIGHTX),
                stickAxis(pads, SDL_GAMEPAD_AXIS_RIGHTY));
    }

    private static int dpadAxis(SdlGamepads pads, int negativeButton, int positiveButton) {
        return (pads.isDown(positiveButton) ? FULL_TILT : 0) - (pads.isDown(negativeButton) ? FULL_TILT : 0);
    }

    private static int stickAxis(SdlGamepads pads, int axis) {
        int value = pads.axis(axis);
        int pastDeadZone = Math.max(0, Math.abs(value) - DEAD_ZONE);
        return Integer.signum(value) * (pastDeadZone * FULL_TILT / (Short.MAX_VALUE - DEAD_ZONE));
    }

    /** A bit for each of {@link #ARROW_KEYS}. */
    private static int arrowsOf(InputEvent.Pad pad) {
        return (pad.x() <= -KEY_TILT ? 1 : 0)
                | (pad.x() >= KEY_TILT ? 2 : 0)
                | (pad.y() <= -KEY_TILT ? 4 : 0)
                | (pad.y() >= KEY_TILT ? 8 : 0);
    }

    private void pressArrows(int arrows, List<InputEvent> events) {
        for (int i = 0; i < ARROW_KEYS.length; i++) {
            if (((arrows ^ heldArrows) >> i & 1) != 0) {
                events.add(new InputEvent.Key(ARROW_KEYS[i], (arrows >> i & 1) != 0));
            }
        }
        heldArrows = arrows;
    }

    @Override
    public void close() {
        started = true;
        if (pads != null) {
            pads.close();
            pads = null;
        }
    }
}
