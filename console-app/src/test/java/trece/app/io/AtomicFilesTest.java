package trece.app.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFilesTest {
    @Test
    void aWriteThatFailsHalfWayLeavesTheOldFileAndNothingElse(@TempDir Path folder) {
        Path file = folder.resolve("a.state");
        AtomicFiles.write(file, "old");
        assertThatThrownBy(() -> AtomicFiles.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("a.state", "No space left");
        assertThat(file).hasContent("old");
        assertThat(UserFiles.list(folder)).containsExactly(file);
    }
}
