package trece.tests.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trece.app.run.RunFlag;
import trece.tests.Spawned;

class MakingTest extends AtTheWindow {
    @Test
    void watchingRestartsOnSaveAndOutlivesABrokenOne() throws IOException {
        play(request(writeDial(1, "IF (key(_space)) shown = 2; END")).with(RunFlag.WATCH));
        awaitDial(1);

        writeDial(100, "shwon++;");
        desk.awaitText("dial.prg:7:9: error");
        desk.tap(KeyCode.SPACE);
        awaitDial(2);

        writeDial(3000, "");
        awaitDial(3000);
        desk.awaitNoText("error");
    }

    @Test
    void theToolkitWritesNothingAmongWhatTheCartridgeSays() throws Exception {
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

        desk.awaitText("dial.prg:7:9: error");
        desk.click("Quit");

        assertThat(desk.awaitExit()).isOne();
    }

    @Test
    void aDebugStatementOpensTheDebuggerWhereVariablesCanBeEdited() throws IOException {
        playDial(1234, "IF (scan_code == _space) DEBUG; END");

        desk.tap(KeyCode.SPACE);
        desk.awaitText("Stopped before line 7, in dial");
        desk.click("Palette");
        desk.awaitText("red 19  green 18  blue 63");
        desk.click("Globals");
        desk.click("shown");
        desk.tap(KeyCode.ENTER);
        desk.awaitFocusOnEditor();
        desk.tap(KeyCode.DIGIT7, KeyCode.DIGIT7, KeyCode.ENTER);
        desk.tap(KeyCode.F7);
        desk.awaitText("Stopped before line 8");
        desk.tap(KeyCode.F5);
        awaitDial(77);
    }

    @Test
    void keysTypedBeforeAnEditorIsDrawnAreNotLost() throws IOException {
        playDial(1234, "IF (scan_code == _space) DEBUG; END");
        desk.tap(KeyCode.SPACE);
        desk.click("Globals");
        desk.click("shown");

        desk.tapInOneBurst(KeyCode.ENTER, KeyCode.DIGIT4, KeyCode.DIGIT2, KeyCode.ENTER);

        desk.tap(KeyCode.F5);
        awaitDial(42);
    }

    @Test
    void debuggingAnErrorShowsGraphicsAndLongTablesAndLeadsBackToIt() throws IOException {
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

        desk.click("Debug");
        desk.awaitText("Error 145: division by zero");
        desk.click("Graphics");
        desk.awaitText("Centre (3, 4)");
        desk.click("Globals");
        desk.click("▸ cells");
        desk.click("▸ [200]…[249]");
        desk.awaitText("[201]");
        desk.awaitText("4321");
        desk.click("Close");
        desk.awaitText("Runtime error 145");
    }

    @Test
    void aBreakpointStopsTheGameAtItsLine() throws IOException {
        playDial(0, "IF (scan_code == _space)\nshown = 9;\nEND");

        desk.shortcut(KeyCode.D);
        desk.awaitText("Stopped before line");
        desk.click("8");
        desk.tap(KeyCode.F5);
        desk.awaitFocusOn("screen");
        desk.awaitNoText("Stopped");
        desk.tap(KeyCode.SPACE);
        desk.awaitText("Stopped before line 8");
        awaitDial(0);
        desk.tap(KeyCode.F10);
        awaitDial(9);
    }
}
