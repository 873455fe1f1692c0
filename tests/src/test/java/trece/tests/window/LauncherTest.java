package trece.tests.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trece.app.window.Gui;

class LauncherTest extends WindowTestBase {
    @Test
    void theKeyboardAloneStartsABundledGameAndComesBack() {
        openLauncher();

        driver.tap(KeyCode.DOWN, KeyCode.ENTER);
        driver.await("the second game", () -> driver.stage().getTitle().regionMatches(true, 0, "brinco", 0, 6));
        driver.shortcut(KeyCode.Q);
        driver.awaitText("BUNDLED");
    }

    @Test
    void aCartridgeThatWasPlayedIsListedUntilItIsForgotten() throws IOException {
        playDial(42, "");
        driver.close();
        assertThat(userFolders().data().resolve("recent")).isDirectoryContaining("glob:**.png");
        openLauncher();

        driver.awaitText("RECENT");
        driver.tap(KeyCode.END, KeyCode.ENTER);
        awaitDial(42);
        driver.shortcut(KeyCode.Q);
        driver.awaitText("RECENT");
        driver.tap(KeyCode.DELETE);
        driver.awaitNoText("RECENT");
        driver.close();

        assertThat(settingsFile()).content().doesNotContain("dial.prg");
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
