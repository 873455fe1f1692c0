package trece.vm.core.files;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(value = OS.WINDOWS, disabledReason = "other systems rename a file that is open")
class BusyFileRetryTest {
    @Test
    void aMoveWaitsForAProgramThatHasTheFileOpen(@TempDir Path folder) throws IOException {
        Path from = Files.writeString(folder.resolve("from"), "saved");
        Path to = folder.resolve("to");
        InputStream scanner = new FileInputStream(from.toFile());
        assertThatIOException().isThrownBy(() -> Files.move(from, to));
        CompletableFuture.delayedExecutor(50, MILLISECONDS).execute(() -> IOUtils.closeQuietly(scanner));

        BusyFileRetry.move(from, to);

        assertThat(to).hasContent("saved");
    }
}
