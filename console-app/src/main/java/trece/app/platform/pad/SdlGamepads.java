package trece.app.platform.pad;

import static org.lwjgl.sdl.SDLGamepad.SDL_CloseGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadAxis;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepadButton;
import static org.lwjgl.sdl.SDLGamepad.SDL_GetGamepads;
import static org.lwjgl.sdl.SDLGamepad.SDL_OpenGamepad;
import static org.lwjgl.sdl.SDLGamepad.SDL_UpdateGamepads;

import java.nio.IntBuffer;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.lwjgl.sdl.SDLError;
import org.lwjgl.sdl.SDLEvents;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLHints;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLStdinc;

/** Reads the gamepads that are plugged in. Using this class loads SDL's native library. */
final class SdlGamepads implements AutoCloseable {
    /** A stick at rest drifts within this much of its range of 32767. */
    private static final int DEAD_ZONE = 5000;

    private static final Map<Integer, PadControl> BUTTONS = Map.ofEntries(
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH, PadControl.A),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_EAST, PadControl.B),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_WEST, PadControl.X),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_NORTH, PadControl.Y),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_SHOULDER, PadControl.LB),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER, PadControl.RB),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP, PadControl.DPAD_UP),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN, PadControl.DPAD_DOWN),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT, PadControl.DPAD_LEFT),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT, PadControl.DPAD_RIGHT),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_START, PadControl.START),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_STICK, PadControl.L3),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_RIGHT_STICK, PadControl.R3),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_BACK, PadControl.SELECT),
            Map.entry(SDLGamepad.SDL_GAMEPAD_BUTTON_GUIDE, PadControl.SELECT));

    private static final List<HalfAxis> HALF_AXES = List.of(
            new HalfAxis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, -1, PadControl.LEFT_LEFT),
            new HalfAxis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, 1, PadControl.LEFT_RIGHT),
            new HalfAxis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, -1, PadControl.LEFT_UP),
            new HalfAxis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFTY, 1, PadControl.LEFT_DOWN),
            new HalfAxis(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX, -1, PadControl.RIGHT_LEFT),
            new HalfAxis(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX, 1, PadControl.RIGHT_RIGHT),
            new HalfAxis(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY, -1, PadControl.RIGHT_UP),
            new HalfAxis(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTY, 1, PadControl.RIGHT_DOWN),
            new HalfAxis(SDLGamepad.SDL_GAMEPAD_AXIS_LEFT_TRIGGER, 1, PadControl.LT),
            new HalfAxis(SDLGamepad.SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1, PadControl.RT));

    private record HalfAxis(int axis, int sign, PadControl control) {}

    /** SDL's handle of each pad, by its id. */
    private final Map<Integer, Long> handles = new LinkedHashMap<>();

    /** Throws a {@link LinkageError} if the library is missing, or an {@link IllegalStateException} if it fails. */
    SdlGamepads() {
        // The window is not SDL's, so SDL never sees the focus. Ctrl+C is left to the JVM.
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDLHints.SDL_SetHint(SDLHints.SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        if (!SDLInit.SDL_InitSubSystem(SDLInit.SDL_INIT_GAMEPAD)) {
            throw new IllegalStateException(SDLError.SDL_GetError());
        }
        reopen();
    }

    /** The state of each pad by its id, in the order in which they were plugged in. */
    Map<Integer, PadState> read() {
        SDL_UpdateGamepads();
        boolean plugged =
                SDLEvents.SDL_HasEvents(SDLEvents.SDL_EVENT_GAMEPAD_ADDED, SDLEvents.SDL_EVENT_GAMEPAD_REMOVED);
        SDLEvents.SDL_FlushEvents(SDLEvents.SDL_EVENT_FIRST, SDLEvents.SDL_EVENT_LAST);
        if (plugged) {
            reopen();
            SDL_UpdateGamepads();
        }
        Map<Integer, PadState> states = new LinkedHashMap<>();
        handles.forEach((id, handle) -> states.put(id, read(handle)));
        return states;
    }

    private static PadState read(long handle) {
        Map<PadControl, Integer> amounts = new EnumMap<>(PadControl.class);
        BUTTONS.forEach((button, control) -> {
            if (SDL_GetGamepadButton(handle, button)) {
                amounts.put(control, PadState.FULL);
            }
        });
        for (HalfAxis half : HALF_AXES) {
            int beyondDeadZone = half.sign() * SDL_GetGamepadAxis(handle, half.axis()) - DEAD_ZONE;
            int amount = beyondDeadZone * PadState.FULL / (Short.MAX_VALUE - DEAD_ZONE);
            if (amount > 0) {
                amounts.put(half.control(), amount);
            }
        }
        return new PadState(amounts);
    }

    /** SDL counts references, so opening before closing leaves a pad that stays plugged in open throughout. */
    private void reopen() {
        List<Long> previous = List.copyOf(handles.values());
        handles.clear();
        IntBuffer ids = SDL_GetGamepads();
        if (ids != null) {
            for (int i = 0; i < ids.remaining(); i++) {
                long handle = SDL_OpenGamepad(ids.get(i));
                if (handle != 0) {
                    handles.put(ids.get(i), handle);
                }
            }
            SDLStdinc.SDL_free(ids);
        }
        previous.forEach(handle -> SDL_CloseGamepad(handle));
    }

    @Override
    public void close() {
        handles.values().forEach(handle -> SDL_CloseGamepad(handle));
        SDLInit.SDL_QuitSubSystem(SDLInit.SDL_INIT_GAMEPAD);
    }
}
