package trece.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StaleBuildCheckTest {
    @ParameterizedTest
    @CsvSource({"pom.xml, true", "vm/pom.xml, true", "vm/src/main/java/A.java, true", "vm/src/test/A.java, false"})
    void onlyAnEditToWhatIsBuiltAsksForABuild(String edited, boolean stale, @TempDir Path checkout) throws IOException {
        Path file = checkout.resolve(edited);
        Files.createDirectories(file.getParent());
        Files.createFile(file);
        Instant built = Instant.now().plusSeconds(60);
        assertThat(StaleBuildCheck.isStale(checkout, FileTime.from(built))).isFalse();

        Files.setLastModifiedTime(file, FileTime.from(built.plusSeconds(60)));
        assertThat(StaleBuildCheck.isStale(checkout, FileTime.from(built))).isEqualTo(stale);
    }
}
