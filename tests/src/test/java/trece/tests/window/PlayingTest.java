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

class PlayingTest extends AtTheWindow {
    private static final String COUNTS_SPACES = "IF (scan_code == _space) shown++; END";

    @Test
    void keysAndClicksChangeThePixelsShown() throws IOException {
        playDial(0, """
                IF (key(_right)) shown = 1; END
                IF (shown == 1 AND NOT key(_right)) shown = 2; END
                IF (ascii != 0) shown = ascii; END
                IF (mouse.left) shown = mouse.x * 10 + mouse.y; END""");

        desk.press(KeyCode.RIGHT);
        awaitDial(1);
        desk.release(KeyCode.RIGHT);
        awaitDial(2);
        desk.tap(KeyCode.Q);
        awaitDial('q');
        desk.clickAt(3 * 200 + 1, 3 * 7 + 1);
        awaitDial(2007);
    }

    @Test
    void losingTheFocusReleasesHeldKeys() throws IOException {
        playDial(0, "shown = key(_space);");
        desk.press(KeyCode.SPACE);
        awaitDial(1);

        Stage other = Desk.ask(Stage::new);
        try {
            Desk.act(() -> {
                other.setScene(new Scene(new Group(), 50, 50));
                other.setX(0);
                other.setY(0);
                other.show();
                other.requestFocus();
            });
            awaitDial(0);
        } finally {
            Desk.act(other::hide);
        }
    }

    @Test
    void theModulesPanelRestartsTheGameWithAnother() throws IOException {
        playDial(0, COUNTS_SPACES);
        desk.tap(KeyCode.SPACE);
        awaitDial(1);

        desk.shortcut(KeyCode.X);
        desk.awaitText("None is loaded");
        desk.click("DEMO1");
        desk.click("Restart with these");
        awaitDial(0);
        desk.shortcut(KeyCode.X);
        desk.awaitText("Loaded: DEMO1");
    }

    @Test
    void pixelsStaySharpInAWindowOfAnySize() throws IOException {
        playDial(0, "set_color(1, 63, 0, 0); FROM x = 0 TO 319 STEP 2; put_pixel(x, 100, 1); END");

        Desk.act(() -> {
            desk.stage().setWidth(777);
            desk.stage().setHeight(611);
        });
        desk.waitFor("pixels twice their size", () -> countOf(0xFFFF0000, desk.screen()) == 160 * 2 * 2);
        assertThat(coloursAcross(desk.screen())).containsExactlyInAnyOrder(0xFF000000, 0xFF0000FF, 0xFFFF0000);

        desk.shortcut(KeyCode.A);
        desk.waitFor("a stretched picture", () -> countOf(0xFFFF0000, desk.screen()) > 1000);
        assertThat(coloursAcross(desk.screen())).containsExactlyInAnyOrder(0xFF0000FF, 0xFFFF0000);
    }

    @Test
    void aSlotBringsAStateBackEvenAfterAnError() throws IOException {
        playDial(10, COUNTS_SPACES + " IF (key(_enter)) shown = 1 / x; END");

        desk.shortcut(KeyCode.DIGIT3);
        desk.shortcut(KeyCode.S);
        desk.awaitText("Saved to slot 3");
        desk.tap(KeyCode.SPACE);
        awaitDial(11);
        desk.tap(KeyCode.F12, KeyCode.DOWN);
        desk.awaitText("Save slots");
        desk.tap(KeyCode.L);
        awaitDial(10);

        desk.tap(KeyCode.ENTER);
        desk.awaitText("Runtime error");
        desk.shortcut(KeyCode.L);
        awaitDial(10);
    }

    @Test
    void pauseStepAndRewindMoveThroughTime() throws IOException {
        playDial(0, "shown++;");
        awaitDial("pass 50", shown -> shown > 50);

        desk.tap(KeyCode.PAUSE);
        desk.shortcut(KeyCode.C);
        desk.awaitText("dial-1.png");
        int frame = desk.numberAfter("PAUSED AT FRAME ");
        awaitDial(frame - 1);
        desk.shortcut(KeyCode.N);
        awaitDial(frame);
        desk.press(KeyCode.F12);
        desk.press(KeyCode.LEFT);
        desk.waitFor("time to go back", () -> desk.numberAfter("PAUSED AT FRAME ") < frame - 25);
        desk.release(KeyCode.LEFT);
        desk.release(KeyCode.F12);
        desk.awaitNoText("REWIND");
        desk.waitFor("a frame after the console's first fade", () -> {
            desk.shortcut(KeyCode.N);
            return desk.numberAfter("PAUSED AT FRAME ") > 12;
        });
        awaitDial("show an earlier frame", shown -> shown < frame - 5);
        assertThat(userFolders().pictures().resolve("dial-1.png")).isNotEmptyFile();
    }

    @Test
    void resetAndFastForwardMoveTheGameAndVolumeIsRemembered() throws IOException {
        playDial(0, "shown++;");
        desk.tap(KeyCode.PAUSE);
        desk.awaitText("PAUSED");
        int frame = desk.numberAfter("PAUSED AT FRAME ");

        desk.press(KeyCode.F12);
        desk.press(KeyCode.RIGHT);
        awaitDial("run on", shown -> shown > frame + 200);
        desk.release(KeyCode.RIGHT);
        desk.tap(KeyCode.R, KeyCode.DOWN, KeyCode.M);
        awaitDial("start again", shown -> shown < frame + 200);
        desk.awaitText("Muted");
        desk.close();

        assertThat(userFolders().settings().resolve("settings.txt")).content().contains("volume 90", "muted true");
    }

    @Test
    void aRunCanBeKeptAsAGifAndAsATest() throws IOException {
        playDial(0, COUNTS_SPACES);
        desk.shortcut(KeyCode.G);
        desk.awaitText("● GIF");
        desk.tap(KeyCode.SPACE);
        awaitDial(1);

        desk.shortcut(KeyCode.G);
        desk.awaitText("Saved the GIF");
        assertThat(userFolders().pictures().resolve("dial-1.gif"))
                .content(ISO_8859_1)
                .startsWith("GIF89a");
        desk.shortcut(KeyCode.T);
        desk.awaitText("Saved the test");

        try (var files = Files.walk(folder.resolve("dial"))) {
            Path replay = files.filter(file -> file.toString().endsWith(".replay"))
                    .findFirst()
                    .orElseThrow();
            assertThat(replay).content().contains("down space");
        }
    }

    @Test
    void theWindowAnswersWhileACartridgeIsStuck() throws IOException {
        playDial(0, "max_process_time = 0; IF (key(_space))\nLOOP END END");

        desk.tap(KeyCode.SPACE);
        desk.waitFor("the debugger to find the loop", () -> {
            desk.shortcut(KeyCode.D);
            desk.awaitText("Stopped before line");
            boolean inLoop = desk.numberAfter("Stopped before line ") == 8;
            desk.shortcut(KeyCode.D);
            desk.awaitNoText("Stopped before line");
            return inLoop;
        });
        desk.tap(KeyCode.F12);
        desk.click("Quit");

        assertThat(desk.awaitExit()).isZero();
    }

    @Test
    void aRuntimeErrorCanBeIgnoredRewoundOrGivenInTo() throws IOException {
        playDial(0, "IF (scan_code == _space) shown = 5 + 1 / x; END");

        desk.tap(KeyCode.SPACE);
        desk.awaitText("Runtime error 145");
        desk.awaitText("shown = 5 + 1 / x;");
        desk.click("Ignore");
        awaitDial(5);

        desk.tap(KeyCode.SPACE);
        desk.awaitText("Runtime error 145");
        desk.press(KeyCode.F12);
        desk.press(KeyCode.LEFT);
        desk.awaitNoText("Runtime error");
        desk.release(KeyCode.LEFT);
        desk.release(KeyCode.F12);
        desk.awaitNoText("REWIND");

        awaitDial("light up again", shown -> true);
        desk.tap(KeyCode.SPACE);
        desk.click("Quit");

        assertThat(desk.awaitExit()).isOne();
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
