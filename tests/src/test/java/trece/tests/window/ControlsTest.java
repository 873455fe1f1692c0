package trece.tests.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_AXIS_RIGHTX;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_BACK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_LEFT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_EAST;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_LEFT_STICK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;

import java.io.IOException;
import java.util.concurrent.atomic.AtomicInteger;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trece.vm.devices.input.KeyCodes;

class ControlsTest extends WindowTestBase {
    private static final int A = SDL_GAMEPAD_BUTTON_SOUTH;
    private static final int B = SDL_GAMEPAD_BUTTON_EAST;
    private static final int SELECT = SDL_GAMEPAD_BUTTON_BACK;
    private static final int L3 = SDL_GAMEPAD_BUTTON_LEFT_STICK;
    private static final int UP = SDL_GAMEPAD_BUTTON_DPAD_UP;
    private static final int DOWN = SDL_GAMEPAD_BUTTON_DPAD_DOWN;
    private static final int LEFT = SDL_GAMEPAD_BUTTON_DPAD_LEFT;
    private static final int RIGHT = SDL_GAMEPAD_BUTTON_DPAD_RIGHT;

    @Test
    void twoGamepadsPlayTypeAndWorkTheMenu() throws IOException {
        playDial(0, """
                IF (key(_left) OR key(_right)) shown = 1; END
                IF (key(_space)) shown += 100; WHILE (key(_space)) FRAME; END END
                FROM y = _a TO _d; IF (key(y)) shown = y; END END
                IF (scan_code == _h) shown = 5; END
                IF (mouse.x == 319) shown = 6; mouse.x = 0; END""");
        try (VirtualPad one = new VirtualPad(driver);
                VirtualPad two = new VirtualPad(driver)) {
            one.tap(LEFT);
            awaitDial(1);
            one.tap(A);
            awaitDial(101);
            two.tap(LEFT);
            awaitDial(KeyCodes.code("a"));
            one.tilt(SDL_GAMEPAD_AXIS_RIGHTX, Short.MAX_VALUE);
            awaitDial(6);
            one.tilt(SDL_GAMEPAD_AXIS_RIGHTX, (short) 0);

            one.tap(L3);
            driver.awaitText("Back to the game");
            one.tap(RIGHT, A, B);
            awaitDial(5);

            one.tap(SELECT, DOWN, DOWN, A);
            driver.awaitFocusOn("controls");
            one.tap(DOWN, DOWN, A);
            driver.awaitText("on gamepad 1 acts as");
            one.tap(B, B, UP, UP, A);
            awaitDial(5);
            one.tap(A);
            awaitDial(105);
        }
    }

    @Test
    void bothShiftKeysAndTheOnScreenKeyboardReachTheGameButAltEnterDoesNot() throws IOException {
        playDial(0, "IF (scan_code != 0) x = scan_code; END shown = 100 * shift_status + x;");
        try {
            PhysicalKeys.set(KeyCodes.RIGHT_SHIFT, true);
            awaitDial(100);
            PhysicalKeys.set(KeyCodes.LEFT_SHIFT, true);
            PhysicalKeys.set(KeyCodes.RIGHT_SHIFT, false);
            awaitDial(200);
        } finally {
            PhysicalKeys.set(KeyCodes.LEFT_SHIFT, false);
            PhysicalKeys.set(KeyCodes.RIGHT_SHIFT, false);
        }
        driver.tap(KeyCode.F12);
        driver.click("On-screen keyboard");
        driver.click("F11");
        driver.click("Close");
        awaitDial(KeyCodes.code("f11"));

        driver.press(KeyCode.ALT);
        driver.tap(KeyCode.ENTER);
        driver.release(KeyCode.ALT);
        driver.await("full screen", driver.stage()::isFullScreen);
    }

    @Test
    void aKeyIsRemappedForOneGameAndTheChoiceIsRemembered() throws IOException {
        playDial(0, "IF (scan_code != 0) shown = scan_code; END");
        driver.tap(KeyCode.F12);
        driver.click("Controls");
        driver.click("Nothing");
        driver.click("Middle click");
        driver.awaitNoText("acts as");
        driver.click("Middle click");
        driver.click("Default");
        driver.awaitNoText("Middle click");
        driver.click("Device");
        driver.tap(KeyCode.LEFT, KeyCode.LEFT);
        driver.click("Z");
        driver.awaitText("The key Z acts as");
        driver.tap(KeyCode.P);
        driver.awaitText("Z is P");
        driver.close();
        assertThat(settingsFile()).content().doesNotContain("key.z");

        playDial(0, "IF (scan_code != 0) shown = scan_code; END");
        driver.tap(KeyCode.Z);
        awaitDial(KeyCodes.code("p"));
    }

    @Test
    void mouseLookCapturesThePointerUntilTheMenuOpens() throws IOException {
        playDial(0, "shown += mouse.x - 160; IF (scan_code == _space) shown = 1000; END mouse.x = 160; mouse.y = 100;");
        // To and fro, so that the pointer stays in the window however long this takes.
        AtomicInteger nudges = new AtomicInteger();
        driver.waitFor("the pointer to be captured", () -> {
            driver.movePointerBy(nudges.getAndIncrement() % 2 == 0 ? 6 : -6, 0);
            return driver.pointerDistanceFromMiddle() < 100;
        });
        driver.tap(KeyCode.SPACE);
        awaitDial(1000);
        // Further than the window is wide, in steps of 100 of the game's pixels.
        for (int step = 1; step <= 4; step++) {
            int expected = 1000 + 100 * step;
            driver.movePointerBy(300, 0);
            awaitDial("show " + expected, shown -> Math.abs(shown - expected) <= 1);
        }
        driver.tap(KeyCode.F12);
        driver.click("Quit");
        assertThat(driver.awaitExit()).isZero();
    }
}
