package trece.tests.window;

import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;

class DebuggerExpressionsTest extends WindowTestBase {
    private void typeAndEnter(String text) {
        text.chars()
                .forEach(c -> driver.tap(
                        c == '=' ? KeyCode.EQUALS : KeyCode.getKeyCode(Character.toString(Character.toUpperCase(c)))));
        driver.tap(KeyCode.ENTER);
    }

    @Test
    void aConditionAWatchAndAHoverWorkInAnIncludedFile() throws IOException {
        Files.writeString(folder.resolve("ship.prg"), """
                PROCESS ship(n)
                BEGIN
                    LOOP
                        DEBUG;
                        FROM x = 1 TO 500;
                            y = 1000 + n *
                x/* alone, for the pointer */;
                        END
                    END
                END
                """);
        play(request(
                Files.writeString(folder.resolve("game.prg"), "PROGRAM game; BEGIN ship(7); END INCLUDE 'ship.prg';")));
        driver.awaitText("Stopped before line 4 of ship.prg, in ship");

        driver.click("1000");
        driver.press(KeyCode.SHIFT);
        driver.tap(KeyCode.F9);
        driver.release(KeyCode.SHIFT);
        driver.awaitFocusOn("condition");
        typeAndEnter("x==300");
        driver.awaitText("stops if x==300");
        driver.tap(KeyCode.F5);
        driver.awaitText("Stopped before line 6 of ship.prg");

        driver.click("Watches");
        driver.click("Add a watch, such as father.x - x");
        typeAndEnter("y");
        driver.awaitText("3093");

        driver.hover("x");
        driver.await(
                "the value of x",
                () -> Window.getWindows().stream()
                        .anyMatch(window ->
                                window instanceof Tooltip tip && tip.getText().equals("x = 300")));
    }
}
