package trece.app.platform.pad;

import static org.lwjgl.sdl.SDLGamepad.SDL_CloseGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadAxis;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadButton;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepads;
import static org.lwjgl.sdl.SDLGamepad.SDL_OpenGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_UpdateGamepads;

import java.nio.IntBuffer;
import java.util.Arrays;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLStdinc;

/** All connected gamepads, merged into one. Using this class loads SDL's native library. */
final class SdlGamepads implements AutoCloseable {
    private long[] pads = new long[0];

    /** Throws a {@link LinkageError} if the library is missing, or an {@link IllegalStateException} if it fails. */
    SdlGamepads() {
        // SDL has no window here, so it never has the focus; and the JVM handles Ctrl+C.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        if (!SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD)) {
            throw new IllegalStateException(SDLError.SDL_GetError());
        }
        reopen();
    }

    void update() {
        SDL_UpdateGamepads();
        boolean devicesChanged =
                SDLEvents.SDL_HasEvents(SDLEvents.SDL_EVENT_GAMEPAD_ADDED, SDLEvents.SDL_EVENT_GAMEPAD_REMOVED);
        SDLEvents.SDL_FlushEvents(SDLEvents.SDL_EVENT_FIRST, SDLEvents.SDL_EVENT_LAST);
        if (devicesChanged) {
            reopen();
            SDL_UpdateGamepads();
        }
    }

    boolean isConnected() {
        return pads.length > 0;
    }

    boolean isDown(int button) {
        for (long pad : pads) {
            if (SDL_GetGamepadButton(pad, button)) {
                return true;
            }
        }
        return false;
    }

    /** The value of this axis, in -32768..32767, on the pad where it is furthest from the centre. */
    int axis(int axis) {
        int furthest = 0;
        for (long pad : pads) {
            int value = SDL_GetGamepadAxis(pad, axis);
            furthest = Math.abs(value) > Math.abs(furthest) ? value : furthest;
        }
        return furthest;
    }

    /** SDL reference-counts open pads, so one that stays connected remains open throughout. */
    private void reopen() {
        IntBuffer ids = SDL_GetGamepads();
        long[] opened = new long[ids == null ? 0 : ids.remaining()];
        if (ids != null) {
            Arrays.setAll(opened, i -> SDL_OpenGamepad(ids.get(i)));
            SDLStdinc.SDL_free(ids);
        }
        closePads();
        pads = Arrays.stream(opened).filter(pad -> pad != 0).toArray();
    }

    private void closePads() {
        for (long pad : pads) {
            SDL_CloseGamepad(pad);
        }
    }

    @Override
    public void close() {
        closePads();
        SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
    }
}
