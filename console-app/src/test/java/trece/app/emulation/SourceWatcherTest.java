package trece.app.emulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SourceWatcherTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "game.prg, 1",
        "FPG/SHIPS.FPG, 1",
        "Shade.java, 1",
        "cartridge.txt, 1",
        "game.prg~, 0",
        ".#game.prg, 0",
        "tests/first.png, 0",
        "saves/shot.pcx, 0"
    })
    void onlySourcesAndAssetsRestartAndOnlyOnceTheyStopChanging(String name, int restarts) throws IOException {
        AtomicInteger saves = new AtomicInteger();
        Path program = Files.writeString(folder.resolve("game.prg"), "old");
        try (SourceWatcher watcher =
                new SourceWatcher(List.of(program), List.of(folder), folder.resolve("saves"), saves::incrementAndGet)) {
            Files.createDirectories(folder.resolve(name).getParent());
            Files.writeString(folder.resolve(name), "half");
            watcher.poll();
            Files.writeString(folder.resolve(name), "half and half");
            watcher.poll();
            assertThat(saves).hasValue(0);

            watcher.poll();
            watcher.poll();
            assertThat(saves).hasValue(restarts);
        }
    }
}
