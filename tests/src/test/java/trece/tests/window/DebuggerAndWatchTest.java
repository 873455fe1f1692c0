package trece.tests.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trece.tests.Spawned;
import trece.vga.format.FormatException;
import trece.vga.format.WldFile;
import trece.vga.world.WorldTextReader;

class DebuggerAndWatchTest extends WindowTestBase {
    @Test
    void watchingRestartsOnSaveAndSurvivesACompileError() throws IOException {
        play(request(writeDial(1, "IF (key(_space)) shown = 2; END")).toBuilder()
                .watch(true)
                .build());
        awaitDial(1);

        writeDial(100, "shwon++;");
        driver.awaitText("dial.prg:7:9: error");
        driver.tap(KeyCode.SPACE);
        awaitDial(2);

        writeDial(3000, "");
        awaitDial(3000);
        driver.awaitNoText("error");
    }

    @Test
    void theWorldTabFollowsTheCameraOfMode8() throws IOException, FormatException {
        WldFile world = WorldTextReader.read("sector 0,0 200,200\nsector 200,0 400,200", warning -> {});
        Files.write(Files.createDirectories(folder.resolve("dial")).resolve("two.wld"), world.write());
        String enter = "load_wld(\"two.wld\", 0); start_mode8(id, 0, 0); ctype = c_m8; x = 300; y = 90; FRAME; DEBUG;";
        play(request(writeDial(0, enter)));

        driver.awaitText("Stopped before line");
        driver.click("World");

        driver.awaitText("(300, 90, 0) sector 1");
    }

    @Test
    void javaFxPrintsNothingOnTheTerminal() throws Exception {
        Path program = writeDial(0, "say(\"hello\");");
        ProcessBuilder command = Spawned.trece(List.of(), "run", program.toString(), "--frames", "2");
        command.environment().put("TRECE_HOME", folder.resolve("home").toString());

        Spawned run = Spawned.run(command, folder);

        assertThat(run.out() + run.err()).contains("hello").doesNotContain("PULSE", "JavaFX");
        assertThat(run.status()).isZero();
    }

    @Test
    void compileErrorsAreShownInTheWindow() throws IOException {
        play(request(writeDial(0, "shwon++;")));

        driver.click("Details");
        driver.awaitText("dial.prg:7:9: error");
        driver.click("Quit");

        assertThat(driver.awaitExit()).isOne();
    }

    @Test
    void aDebugStatementOpensTheDebuggerWhereVariablesCanBeEdited() throws IOException {
        playDial(1234, "IF (scan_code == _space) DEBUG; END");

        driver.tap(KeyCode.SPACE);
        driver.awaitText("Stopped before line 7, in dial");
        driver.click("Palette");
        driver.awaitText("red 19  green 18  blue 63");
        driver.click("Globals");
        driver.click("shown");
        driver.tap(KeyCode.ENTER);
        driver.awaitFocusOnEditor();
        driver.tap(KeyCode.DIGIT7, KeyCode.DIGIT7, KeyCode.ENTER);
        driver.tap(KeyCode.F7);
        driver.awaitText("Stopped before line 8");
        driver.tap(KeyCode.F5);
        awaitDial(77);
    }

    @Test
    void keysTypedBeforeAnEditorIsDrawnAreNotLost() throws IOException {
        playDial(1234, "IF (scan_code == _space) DEBUG; END");
        driver.tap(KeyCode.SPACE);
        driver.click("Globals");
        driver.click("shown");

        driver.tapInOneBurst(KeyCode.ENTER, KeyCode.DIGIT4, KeyCode.DIGIT2, KeyCode.ENTER);

        driver.tap(KeyCode.F5);
        awaitDial(42);
    }

    @Test
    void debuggingAnErrorShowsGraphicsAndLongTablesAndReturnsToTheError() throws IOException {
        Path program = Files.writeString(folder.resolve("table.prg"), """
                PROGRAM table;
                GLOBAL cells[249];
                BEGIN
                    cells[201] = 4321;
                    new_map(24, 10, 3, 4, 15);
                    x = 1 / y;
                END
                """);
        play(request(program));

        driver.click("Debug");
        driver.awaitText("Error 145: division by zero");
        driver.click("Graphics");
        driver.awaitText("Centre (3, 4)");
        driver.click("Globals");
        driver.click("▸ cells");
        driver.click("▸ [200]…[249]");
        driver.awaitText("[201]");
        driver.awaitText("4321");
        driver.click("Close");
        driver.awaitText("Runtime error 145");
    }

    @Test
    void aBreakpointStopsTheGameAtItsLine() throws IOException {
        playDial(0, "IF (scan_code == _space)\nshown = 9;\nEND");

        driver.shortcut(KeyCode.D);
        driver.awaitText("Stopped before line");
        driver.click("8");
        driver.tap(KeyCode.F5);
        driver.awaitFocusOn("screen");
        driver.awaitNoText("Stopped");
        driver.tap(KeyCode.SPACE);
        driver.awaitText("Stopped before line 8");
        awaitDial(0);
        driver.tap(KeyCode.F10);
        awaitDial(9);
    }
}
