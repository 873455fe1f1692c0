package trece.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.app.cli.CommandLineDriver.trece;
import static trece.app.cli.CommandLineDriver.write;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What export refuses before it needs the distribution. */
class ExportCommandTest {
    @Test
    @DisabledOnOs(value = OS.MAC, disabledReason = "the application's folder ends with .app")
    void theGamesOwnFolderIsNotReplaced(@TempDir Path folder) {
        Path program = write(folder.resolve("walker/walker.prg"), CommandLineDriver.WALKER);

        CommandLineDriver shell = trece("export", program, "-o", folder);

        assertThat(shell.err()).contains("walker exists and is not an earlier export");
        assertThat(shell.status()).isEqualTo(2);
        assertThat(folder.toFile().list()).containsExactly("walker");
    }
}
