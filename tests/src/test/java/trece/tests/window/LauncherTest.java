package trece.tests.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_BACK;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_DOWN;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_RIGHT;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_DPAD_UP;
import static org.lwjgl.sdl.SDLGamepad.SDL_GAMEPAD_BUTTON_SOUTH;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trece.app.window.Gui;

class LauncherTest extends WindowTestBase {
    @Test
    void aGamepadAloneStartsABundledGameAndComesBack() {
        openLauncher();
        try (VirtualPad pad = new VirtualPad(driver)) {
            pad.tap(SDL_GAMEPAD_BUTTON_DPAD_DOWN, SDL_GAMEPAD_BUTTON_DPAD_RIGHT, SDL_GAMEPAD_BUTTON_SOUTH);
            driver.await("the second game", () -> driver.stage().getTitle().startsWith("Brinco"));
            pad.tap(SDL_GAMEPAD_BUTTON_BACK, SDL_GAMEPAD_BUTTON_DPAD_UP, SDL_GAMEPAD_BUTTON_SOUTH);
            driver.awaitText("Played today");
        }
    }

    @Test
    void aLibraryGameIsFoundByTypingAndCanBeContinuedAndForgotten() throws IOException {
        Path games = writeDial(42, "IF (scan_code == _space) shown++; END").getParent();
        Files.writeString(games.resolve("other.prg"), "PROGRAM another_game; BEGIN END");
        Files.writeString(settingsFile(), "library " + games + "\n", StandardOpenOption.APPEND);
        openLauncher();
        driver.awaitText("Another Game");
        driver.tap(KeyCode.D, KeyCode.I, KeyCode.A, KeyCode.X);
        driver.awaitText("No game matches");
        driver.tap(KeyCode.BACK_SPACE, KeyCode.ENTER);
        awaitDial(42);
        driver.tap(KeyCode.SPACE);
        awaitDial(43);
        driver.shortcut(KeyCode.Q);
        driver.click("New game");
        awaitDial(42);
        driver.shortcut(KeyCode.Q);
        driver.click("Continue");
        awaitDial(43);

        driver.shortcut(KeyCode.Q);
        driver.awaitText("RECENT");
        driver.tap(KeyCode.DELETE);
        driver.awaitNoText("RECENT");
        driver.click("Another Game");
        driver.tap(KeyCode.DELETE);
        driver.awaitNoText("LIBRARY");
        driver.close();
        assertThat(settingsFile()).content().doesNotContain("dial");
    }

    @Test
    void damagedSettingsAreReported() throws IOException {
        Files.writeString(settingsFile(), "trece-settings 1\nvolume loud\n");

        driver = new WindowDriver(() -> Gui.launcher(userFolders()));

        driver.awaitText("volume must be a number");
    }

    private void openLauncher() {
        driver = new WindowDriver(() -> Gui.launcher(userFolders()));
        driver.awaitText("Ocaso");
    }
}
