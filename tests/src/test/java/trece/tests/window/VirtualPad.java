package trece.tests.window;

import java.util.List;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLInit;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;

/** A gamepad that is plugged into the window's own SDL. Each change waits until the window has received it. */
final class VirtualPad implements AutoCloseable {
    private final WindowDriver driver;
    private final int id;
    private final long handle;

    VirtualPad(WindowDriver driver) {
        this.driver = driver;
        driver.waitFor("SDL to start", () -> SDLInit.SDL_WasInit(SDLInit.SDL_INIT_GAMEPAD) != 0);
        SDL_VirtualJoystickDesc pad = SDL_VirtualJoystickDesc.create()
                .version(SDL_VirtualJoystickDesc.SIZEOF)
                .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                .nbuttons((short) SDLGamepad.SDL_GAMEPAD_BUTTON_COUNT);
        // The typed binding insists on callbacks that SDL treats as optional.
        id = JNI.invokePI(pad.address(), SDLJoystick.Functions.AttachVirtualJoystick);
        driver.waitFor("the pad to be opened", () -> SDLJoystick.SDL_GetJoystickFromID(id) != 0);
        handle = SDLJoystick.SDL_GetJoystickFromID(id);
    }

    void tap(int... buttons) {
        for (int button : buttons) {
            set(button, true);
            set(button, false);
        }
    }

    void set(int button, boolean down) {
        SDLJoystick.SDL_SetJoystickVirtualButton(handle, button, down);
        awaitDelivery();
    }

    void tilt(int axis, short value) {
        SDLJoystick.SDL_SetJoystickVirtualAxis(handle, axis, value);
        awaitDelivery();
    }

    /**
     * SDL applies a virtual pad's changes when it is polled. A second poll, seen through a button that Trece does not
     * use, shows that the first one's state is in JavaFX's queue.
     */
    private void awaitDelivery() {
        int marker = SDLGamepad.SDL_GAMEPAD_BUTTON_MISC1;
        for (boolean down : List.of(true, false)) {
            SDLJoystick.SDL_SetJoystickVirtualButton(handle, marker, down);
            driver.waitFor("the pad to be polled", () -> SDLJoystick.SDL_GetJoystickButton(handle, marker) == down);
        }
        WindowDriver.runOnFxThread(() -> {});
    }

    @Override
    public void close() {
        SDLJoystick.SDL_DetachVirtualJoystick(id);
    }
}
