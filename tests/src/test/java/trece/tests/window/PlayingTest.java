package trece.tests.window;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class PlayingTest extends WindowTestBase {
    private static final String COUNTS_SPACES = "IF (scan_code == _space) shown++; END";

    @Test
    void keysAndClicksChangeThePixelsShown() throws IOException {
        playDial(0, """
                IF (key(_right)) shown = 1; END
                IF (shown == 1 AND NOT key(_right)) shown = 2; END
                IF (ascii != 0) shown = ascii; END
                IF (mouse.left) shown = mouse.x * 10 + mouse.y; END""");

        driver.press(KeyCode.RIGHT);
        awaitDial(1);
        driver.release(KeyCode.RIGHT);
        awaitDial(2);
        driver.tap(KeyCode.Q);
        awaitDial('q');
        driver.clickAt(3 * 200 + 1, 3 * 7 + 1);
        awaitDial(2007);
    }

    @Test
    void losingTheFocusPausesAndReleasesHeldKeys() throws IOException {
        playDial(0, "shown = key(_space);");
        driver.press(KeyCode.SPACE);
        awaitDial(1);

        Stage other = WindowDriver.callOnFxThread(Stage::new);
        try {
            WindowDriver.runOnFxThread(() -> {
                other.setScene(new Scene(new Group(), 50, 50));
                other.setX(0);
                other.setY(0);
                other.show();
                other.requestFocus();
            });
            driver.awaitText("PAUSED");
            awaitDial(1);
        } finally {
            WindowDriver.runOnFxThread(other::hide);
        }
        WindowDriver.runOnFxThread(driver.stage()::requestFocus);
        awaitDial(0);
    }

    @Test
    void theModulesPanelRestartsTheGameWithAnother() throws IOException {
        playDial(0, COUNTS_SPACES);
        driver.tap(KeyCode.SPACE);
        awaitDial(1);

        driver.tap(KeyCode.F12);
        driver.click("Modules");
        driver.awaitText("None is loaded");
        driver.awaitNoText("DEMO1");
        driver.click("KD3D");
        driver.click("Restart with these");
        awaitDial(0);
        driver.shortcut(KeyCode.X);
        driver.awaitText("Loaded: KD3D");
    }

    @Test
    void pixelsStaySharpInAWindowOfAnySize() throws IOException {
        playDial(0, "set_color(1, 63, 0, 0); FROM x = 0 TO 319 STEP 2; put_pixel(x, 100, 1); END");

        WindowDriver.runOnFxThread(() -> {
            driver.stage().setWidth(777);
            driver.stage().setHeight(611);
        });
        driver.shortcut(KeyCode.A);
        driver.waitFor("pixels twice their size", () -> countOf(0xFFFF0000, driver.screen()) == 160 * 2 * 2);
        assertThat(coloursAcross(driver.screen())).containsExactlyInAnyOrder(0xFF000000, 0xFF0000FF, 0xFFFF0000);

        driver.shortcut(KeyCode.A);
        driver.waitFor(
                "a stretched picture",
                () -> countOf(0xFFFF0000, driver.screen()) > 320
                        && !coloursAcross(driver.screen()).contains(0xFF000000));
    }

    @Test
    void aSlotLoadsEvenAfterAnError() throws IOException {
        playDial(10, COUNTS_SPACES + " IF (key(_enter)) shown = 1 / x; END");

        driver.shortcut(KeyCode.DIGIT3);
        driver.shortcut(KeyCode.S);
        driver.awaitText("Saved to slot 3");
        driver.tap(KeyCode.SPACE);
        awaitDial(11);
        driver.tap(KeyCode.F12, KeyCode.DOWN);
        driver.awaitText("Last quit");
        driver.tap(KeyCode.RIGHT);
        driver.awaitFocusOn("slots");
        driver.tap(KeyCode.ENTER);
        driver.awaitFocusOnButton("Load");
        driver.tap(KeyCode.ENTER);
        awaitDial(10);

        driver.tap(KeyCode.ENTER);
        driver.awaitText("Runtime error");
        driver.shortcut(KeyCode.L);
        awaitDial(10);
    }

    @Test
    void pauseStepAndRewindChangeTheFrameShown() throws IOException {
        playDial(0, "shown++;");
        awaitDial("pass 50", shown -> shown > 50);

        driver.tap(KeyCode.PAUSE);
        driver.shortcut(KeyCode.C);
        driver.awaitText("dial-1.png");
        int frame = driver.numberAfter("PAUSED AT FRAME ");
        awaitDial(frame - 1);
        driver.shortcut(KeyCode.N);
        awaitDial(frame);
        driver.press(KeyCode.F12);
        driver.press(KeyCode.LEFT);
        driver.waitFor("time to go back", () -> driver.numberAfter("PAUSED AT FRAME ") < frame - 25);
        driver.release(KeyCode.LEFT);
        driver.release(KeyCode.F12);
        driver.awaitNoText("REWIND");
        driver.waitFor("a frame after the console's first fade", () -> {
            driver.shortcut(KeyCode.N);
            return driver.numberAfter("PAUSED AT FRAME ") > 12;
        });
        awaitDial("show an earlier frame", shown -> shown < frame - 5);
        assertThat(userFolders().pictures().resolve("dial-1.png")).isNotEmptyFile();
    }

    @Test
    void resetAndFastForwardMoveTheGameAndVolumeIsRemembered() throws IOException {
        playDial(0, "shown++;");
        driver.tap(KeyCode.PAUSE);
        driver.awaitText("PAUSED");
        int frame = driver.numberAfter("PAUSED AT FRAME ");

        driver.press(KeyCode.F12);
        driver.press(KeyCode.RIGHT);
        awaitDial("run on", shown -> shown > frame + 200);
        driver.release(KeyCode.RIGHT);
        driver.tap(KeyCode.R, KeyCode.DOWN, KeyCode.M);
        driver.awaitText("Muted");
        awaitDial("start again", shown -> shown < frame + 200);
        driver.close();

        assertThat(settingsFile()).content().contains("volume 90", "muted true");
    }

    @Test
    void aRunCanBeSavedAsAGifAndAsATest() throws IOException {
        playDial(0, COUNTS_SPACES);
        driver.shortcut(KeyCode.G);
        driver.awaitText("● GIF");
        driver.tap(KeyCode.SPACE);
        awaitDial(1);

        driver.shortcut(KeyCode.G);
        driver.awaitText("Saved the GIF");
        assertThat(userFolders().pictures().resolve("dial-1.gif"))
                .content(ISO_8859_1)
                .startsWith("GIF89a");
        driver.shortcut(KeyCode.T);
        driver.awaitText("Saved the test");

        try (var files = Files.walk(folder.resolve("dial"))) {
            Path replay = files.filter(file -> file.toString().endsWith(".replay"))
                    .findFirst()
                    .orElseThrow();
            assertThat(replay).content().contains("down space");
        }
    }

    @Test
    void theWindowRespondsDuringAnEndlessLoop() throws IOException {
        playDial(0, "max_process_time = 0; IF (key(_space))\nLOOP END END");

        driver.tap(KeyCode.SPACE);
        driver.waitFor("the debugger to find the loop", () -> {
            driver.shortcut(KeyCode.D);
            driver.awaitText("Stopped before line");
            boolean inLoop = driver.numberAfter("Stopped before line ") == 8;
            driver.shortcut(KeyCode.D);
            driver.awaitNoText("Stopped before line");
            return inLoop;
        });
        driver.tap(KeyCode.F12);
        driver.click("Quit");

        assertThat(driver.awaitExit()).isZero();
    }

    @Test
    void aRuntimeErrorCanBeIgnoredOrRewoundOrEndTheGame() throws IOException {
        playDial(0, "IF (scan_code == _space) shown = 5 + 1 / x; END");

        driver.tap(KeyCode.SPACE);
        driver.awaitText("Runtime error 145");
        driver.click("Details");
        driver.awaitText("shown = 5 + 1 / x;");
        driver.click("Ignore");
        awaitDial(5);

        driver.tap(KeyCode.SPACE);
        driver.awaitText("Runtime error 145");
        driver.press(KeyCode.F12);
        driver.press(KeyCode.LEFT);
        driver.awaitNoText("Runtime error");
        driver.release(KeyCode.LEFT);
        driver.release(KeyCode.F12);
        driver.awaitNoText("REWIND");

        awaitDial("light up again", shown -> true);
        driver.tap(KeyCode.SPACE);
        driver.click("Quit");

        assertThat(driver.awaitExit()).isOne();
    }

    private static int countOf(int argb, Image image) {
        int count = 0;
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                count += image.getPixelReader().getArgb(x, y) == argb ? 1 : 0;
            }
        }
        return count;
    }

    /** Those of the rows around the middle. */
    private static Set<Integer> coloursAcross(Image image) {
        Set<Integer> colours = new HashSet<>();
        for (int y = (int) image.getHeight() / 2 - 10; y < image.getHeight() / 2 + 10; y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                colours.add(image.getPixelReader().getArgb(x, y));
            }
        }
        return colours;
    }
}
