package trece.tests.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trece.app.window.Windows;

class LauncherTest extends AtTheWindow {
    @Test
    void theKeyboardAloneStartsABundledGameAndComesBack() {
        openLauncher();

        desk.tap(KeyCode.DOWN, KeyCode.ENTER);
        desk.await("the second game", () -> desk.stage().getTitle().regionMatches(true, 0, "brinco", 0, 6));
        desk.shortcut(KeyCode.Q);
        desk.awaitText("BUNDLED");
    }

    @Test
    void aCartridgeThatWasPlayedIsListedUntilItIsForgotten() throws IOException {
        playDial(42, "");
        desk.close();
        assertThat(userFolders().data().resolve("recent")).isDirectoryContaining("glob:**.png");
        openLauncher();

        desk.awaitText("RECENT");
        desk.tap(KeyCode.END, KeyCode.ENTER);
        awaitDial(42);
        desk.shortcut(KeyCode.Q);
        desk.awaitText("RECENT");
        desk.tap(KeyCode.DELETE);
        desk.awaitNoText("RECENT");
        desk.close();

        assertThat(settingsFile()).content().doesNotContain("dial.prg");
    }

    @Test
    void damagedSettingsAreReported() throws IOException {
        Files.createDirectories(userFolders().settings());
        Files.writeString(settingsFile(), "trece-settings 1\nvolume loud\n");

        desk = new Desk(() -> Windows.launcher(userFolders()));

        desk.awaitText("volume must be a number");
    }

    private void openLauncher() {
        desk = new Desk(() -> Windows.launcher(userFolders()));
        desk.awaitText("Ocaso");
    }

    private Path settingsFile() {
        return userFolders().settings().resolve("settings.txt");
    }
}
