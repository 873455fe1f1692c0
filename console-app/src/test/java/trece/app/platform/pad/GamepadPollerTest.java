package trece.app.platform.pad;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.lwjgl.sdl.SDLGamepad;
import org.lwjgl.sdl.SDLJoystick;
import org.lwjgl.sdl.SDL_VirtualJoystickDesc;
import org.lwjgl.system.JNI;
import trece.testing.TestConsole;
import trece.vm.host.InputEvent;

class GamepadPollerTest {
    private static final String PROGRAM = """
            PROGRAM pad;
            BEGIN LOOP
                say(itoa(joy_status) + " " + itoa(joy.button1) + itoa(joy.button2) + " " + itoa(joy.left));
                say(itoa(get_joy_position(0)) + " " + itoa(key(_left)));
                FRAME;
            END END
            """;

    private final List<String> warnings = new ArrayList<>();

    /** Runs a frame, and returns what the program saw in it. */
    private static String seen(GamepadPoller pads, TestConsole console) {
        List<InputEvent> events = new ArrayList<>();
        pads.poll(events);
        events.forEach(console::send);
        List<String> said = console.runFrames(1).said();
        return String.join(" ", said.subList(Math.max(0, said.size() - 2), said.size()));
    }

    private static int plugIn() {
        SDL_VirtualJoystickDesc pad = SDL_VirtualJoystickDesc.create()
                .version(SDL_VirtualJoystickDesc.SIZEOF)
                .type((short) SDLJoystick.SDL_JOYSTICK_TYPE_GAMEPAD)
                .naxes((short) SDLGamepad.SDL_GAMEPAD_AXIS_COUNT)
                .nbuttons((short) SDLGamepad.SDL_GAMEPAD_BUTTON_COUNT);
        // The typed binding insists on callbacks that SDL treats as optional.
        return JNI.invokePI(pad.address(), SDLJoystick.Functions.AttachVirtualJoystick);
    }

    @Test
    void aPadThatIsPluggedInReachesJoyAndTheArrowKeys() {
        try (GamepadPoller pads = new GamepadPoller(warnings::add);
                TestConsole console = TestConsole.boot(PROGRAM)) {
            seen(pads, console);
            assertThat(warnings).isEmpty();
            Assumptions.assumeTrue(seen(pads, console).startsWith("0"), "a real gamepad is plugged in");

            int id = plugIn();
            assertThat(seen(pads, console)).isEqualTo("1 00 0 102 0");

            long pad = SDLJoystick.SDL_GetJoystickFromID(id);
            SDLJoystick.SDL_SetJoystickVirtualButton(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_EAST, true);
            SDLJoystick.SDL_SetJoystickVirtualAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, (short) -3000);
            assertThat(seen(pads, console)).isEqualTo("1 01 0 102 0");
            SDLJoystick.SDL_SetJoystickVirtualAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, Short.MIN_VALUE);
            assertThat(seen(pads, console)).isEqualTo("1 01 1 4 0");

            pads.setPressesArrows(true);
            SDLJoystick.SDL_SetJoystickVirtualAxis(pad, SDLGamepad.SDL_GAMEPAD_AXIS_LEFTX, (short) 0);
            SDLJoystick.SDL_SetJoystickVirtualButton(pad, SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT, true);
            assertThat(seen(pads, console)).isEqualTo("1 01 1 4 1");

            SDLJoystick.SDL_DetachVirtualJoystick(id);
            assertThat(seen(pads, console)).isEqualTo("0 00 0 0 0");
        }
    }

    @Test
    void withoutSdlThereIsOneWarningAndNoInput() {
        List<InputEvent> events = new ArrayList<>();
        try (GamepadPoller pads = new GamepadPoller(
                () -> {
                    throw new UnsatisfiedLinkError("no libSDL3");
                },
                warnings::add)) {
            pads.poll(events);
            pads.poll(events);
        }
        assertThat(events).isEmpty();
        assertThat(warnings).singleElement().asString().contains("no libSDL3");
    }
}
