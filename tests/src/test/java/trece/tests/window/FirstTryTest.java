package trece.tests.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.storage.cart.CompatibilityOptions;
import trece.app.storage.game.RememberedOptions;

/** A player opens a download with no flags. */
class FirstTryTest extends WindowTestBase {
    @Test
    void theWindowAsksWhichProgramAndRemembersThatTheOptionsAndAlwaysIgnore() throws IOException {
        Path download = folder.resolve("download");
        OutputFileWriter.write(
                download.resolve("a/broken.prg"), "PROGRAM broken;\nBEGIN oops(); END" + " ".repeat(999));
        OutputFileWriter.write(
                download.resolve("b/dial.prg"),
                Files.readString(writeDial(0, "IF (x = 7) shown = x; END load_fpg(\"art\\ANIMAS.FPG\");")));

        play(request(download).withOptions(new CompatibilityOptions(true, false, false, List.of())));
        driver.click("a/broken.prg");
        driver.click("Other program");
        driver.click("b/dial.prg");
        driver.awaitText("This download lacks ANIMAS.FPG");
        driver.awaitNoText("looked for");
        driver.click("Details");
        driver.awaitText("looked for");
        driver.click("Always ignore");
        awaitDial(7);
        driver.close();

        play(request(download));
        driver.awaitText("playing with --strict");
        awaitDial(7);
        // A run that had not recalled the option would have stored its absence.
        assertThat(remembered().options().strict()).isTrue();
        driver.tap(KeyCode.F12);
        driver.click("Forget choices");
        driver.awaitText("This download lacks ANIMAS.FPG");
        assertThat(remembered()).isEqualTo(RememberedOptions.NONE);
    }

    private RememberedOptions remembered() {
        return InputFiles.list(userFolders().data().resolve("games")).stream()
                .map(RememberedOptions::read)
                .filter(options -> !options.equals(RememberedOptions.NONE))
                .findFirst()
                .orElse(RememberedOptions.NONE);
    }
}
