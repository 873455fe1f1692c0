package trece.loader.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CompilationCacheTest {
    private static final List<byte[]> CLASSES = List.of(new byte[] {1, 2, 3}, new byte[] {4});

    @TempDir
    Path folder;

    @Test
    void onlyTheSameInputIsAHit() {
        CompilationCache cache = new CompilationCache(folder.resolve("new"));
        assertThat(cache.find("SHADE", "class Shade {}")).isNull();

        cache.store("SHADE", "class Shade {}", CLASSES);

        assertThat(cache.find("SHADE", "class Shade {}")).containsExactlyElementsOf(CLASSES);
        assertThat(cache.find("SHADE", "class Shade {")).isNull();
        assertThat(cache.find("SHADE", "class Shade {} ")).isNull();
    }

    @Test
    void aDamagedEntryNeverGivesOtherClasses() throws IOException {
        CompilationCache cache = new CompilationCache(folder);
        cache.store("SHADE", "input", CLASSES);
        Path file;
        try (Stream<Path> files = Files.list(folder)) {
            file = files.findFirst().orElseThrow();
        }
        byte[] good = Files.readAllBytes(file);

        for (int i = 0; i < good.length; i++) {
            byte[] changed = good.clone();
            changed[i] ^= 1;
            for (byte[] damaged : List.of(changed, Arrays.copyOf(good, i))) {
                Files.write(file, damaged);
                assertThat(cache.find("SHADE", "input"))
                        .satisfiesAnyOf(
                                found -> assertThat(found).isNull(),
                                found -> assertThat(found.toArray()).isEqualTo(CLASSES.toArray()));
            }
        }
    }

    @Test
    void aFolderThatCannotBeWrittenIsAMiss() throws IOException {
        CompilationCache cache =
                new CompilationCache(Files.createFile(folder.resolve("file")).resolve("modules"));

        cache.store("SHADE", "input", CLASSES);

        assertThat(cache.find("SHADE", "input")).isNull();
    }
}
