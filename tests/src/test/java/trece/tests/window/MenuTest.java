package trece.tests.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trece.app.run.RunRequest;
import trece.app.window.Gui;
import trece.vga.format.PngFile;

class MenuTest extends WindowTestBase {
    private static final String COUNTS_SPACES = "IF (scan_code == _space) shown++; END";

    @Test
    void theMouseWorksTheSlotsAndBothUndos() throws IOException {
        playDial(10, COUNTS_SPACES);
        openPage("Save slots");
        driver.click("4");
        driver.click("Save");
        driver.awaitText("Saved to slot 4");
        driver.click("Resume");
        driver.tap(KeyCode.SPACE);
        awaitDial(11);

        openPage("Save slots");
        driver.tap(KeyCode.Q, KeyCode.S, KeyCode.R);
        driver.click("Save");
        driver.click("Undo save");
        driver.click("Load");
        awaitDial(10);
        openPage("Save slots");
        driver.click("Undo load or reset");
        awaitDial(11);
        openPage("Reset");
        awaitDial(10);
        driver.shortcut(KeyCode.U);
        awaitDial(11);
    }

    @Test
    void theMouseWorksTheOptionsAndAScreenshotIsSavedAsShown() throws Exception {
        playDial(0, "IF (scan_code == _space) set_mode(m640x480); END");
        double width = driver.stage().getWidth();
        driver.tap(KeyCode.SPACE);
        driver.waitFor("the new mode to fit the window", () -> {
            var pixels = driver.screen().getPixelReader();
            return pixels.getArgb(79, 300) == 0xFF000000 && pixels.getArgb(80, 300) == 0xFF0000FF;
        });
        assertThat(driver.stage().getWidth()).isEqualTo(width);

        openPage("Options");
        for (String row : List.of(
                "Scale",
                "Scale",
                "Screenshots and GIFs",
                "Mute",
                "Pause without the focus",
                "Changes apply to",
                "Filter")) {
            driver.click(row);
        }
        driver.awaitText("this game");
        driver.tap(KeyCode.DOWN, KeyCode.DOWN, KeyCode.LEFT);
        driver.awaitText("90%");
        driver.click("Resume");
        driver.shortcut(KeyCode.C);
        driver.awaitText("dial-1.png");
        PngFile shot = PngFile.read(Files.readAllBytes(userFolders().pictures().resolve("dial-1.png")));
        assertThat(List.of(shot.width(), shot.height())).containsExactly(800, 600);
        assertThat(shot.argb(0, 1) & 0xFF).isLessThan(shot.argb(0, 0) & 0xFF);

        openPage("Options");
        driver.click("Reset for this game");
        driver.awaitText("100%");
        driver.click("‹");
        driver.awaitText("Reset for all games");
        driver.click("Debugger");
        driver.awaitText("Stopped before line");
        driver.close();
        assertThat(settingsFile())
                .content()
                .contains("scaling 4:3", "muted true", "pause-unfocused false")
                .doesNotContain("filter");
    }

    @Test
    void anExportedGameHasItsOwnNameAndNoToolsAndCanBeContinued() throws IOException {
        RunRequest request = request(writeDial(0, COUNTS_SPACES + " DEBUG;"));
        driver = new WindowDriver(() -> Gui.playExported(request, "My Game", Optional.empty()));
        awaitDial(0);
        driver.shortcut(KeyCode.D);
        driver.tap(KeyCode.SPACE);
        awaitDial(1);
        assertThat(driver.stage().getTitle()).isEqualTo("My Game");
        driver.close();

        driver = new WindowDriver(() -> Gui.playExported(request, "My Game", Optional.empty()));
        awaitDial(0);
        driver.tap(KeyCode.F12);
        driver.awaitText("Save slots");
        driver.awaitNoText("Debugger");
        driver.click("Continue last game");
        awaitDial(1);
    }

    private void openPage(String entry) {
        driver.tap(KeyCode.F12);
        driver.click(entry);
    }
}
