package trece.app.emulation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.app.io.OutputFileWriter;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunRequest;
import trece.app.storage.asset.AssetBuilder;
import trece.app.storage.cart.CartridgeFiles;
import trece.vga.Bitmap;
import trece.vga.Palette;
import trece.vga.format.PngFile;

class SourceWatcherTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "game.prg, 1",
        "FPG/SHIPS.FPG, 1",
        "Shade.java, 1",
        "arms/src/main/java/org/example/arms/Gun.java, 1",
        "cartridge.txt, 1",
        "game.prg~, 0",
        ".#game.prg, 0",
        "tests/first.png, 0",
        "saves/shot.pcx, 0"
    })
    void onlySourcesAndAssetsRestartAndOnlyOnceTheyStopChanging(String name, int restarts) throws IOException {
        AtomicInteger saves = new AtomicInteger();
        Files.writeString(folder.resolve("game.prg"), "old");
        try (SourceWatcher watcher =
                new SourceWatcher(new SourceFolderScan(folder, folder.resolve("saves")), saves::incrementAndGet)) {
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

    @Test
    void aFileThatTheGameHasReadIsFollowedWhateverItsNameOrPlace() throws IOException {
        AtomicInteger restarts = new AtomicInteger();
        Path level = Files.writeString(folder.resolve("level.txt"), "one");
        try (SourceWatcher watcher = new SourceWatcher(List::of, restarts::incrementAndGet)) {
            watcher.follow(level);
            watcher.poll();
            watcher.poll();
            assertThat(restarts).hasValue(0);
            Files.writeString(level, "three");
            watcher.poll();
            watcher.poll();
            assertThat(restarts).hasValue(1);
        }
    }

    @Test
    void savingAnAssetsSourceRestartsOnceAndBuildingItDoesNot() {
        AtomicInteger restarts = new AtomicInteger();
        Path picture = folder.resolve("a/b/c/d/ship.png");
        OutputFileWriter.write(folder.resolve("game.prg"), "");
        OutputFileWriter.write(folder.resolve("cartridge.txt"), "[ship.map]\nfrom = a/b/c/d/ship.png");
        OutputFileWriter.write(picture, PngFile.write(new Bitmap(1, 1), new Palette()));
        try (CartridgeFiles cart = CartridgeFiles.open(folder)) {
            Runnable build = () -> AssetBuilder.update(cart, warning -> {});
            build.run();
            try (SourceWatcher watcher =
                    new SourceWatcher(new SourceFolderScan(folder, folder.resolve("saves")), () -> {
                        restarts.incrementAndGet();
                        build.run();
                    })) {
                watcher.followAssets(cart);
                OutputFileWriter.write(picture, PngFile.write(new Bitmap(99, 99), new Palette()));
                for (int i = 0; i < 6; i++) {
                    watcher.poll();
                }
            }
        }
        assertThat(restarts).hasValue(1);
        assertThat(folder.resolve("ship.map").toFile().length()).isGreaterThan(99 * 99);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a symbolic link needs a privilege")
    void theScanEntersLinksAndNoHiddenFolder() throws IOException {
        OutputFileWriter.write(folder.resolve("real/game.prg"), "");
        OutputFileWriter.write(folder.resolve("real/.git/old.prg"), "");
        Path link = Files.createSymbolicLink(folder.resolve("link"), folder.resolve("real"));
        assertThat(new SourceFolderScan(link, folder.resolve("saves")).get()).containsExactly(link.resolve("game.prg"));
    }

    @Test
    void aMissingFileThatAppearsIsAChange() throws Exception {
        AtomicInteger restarts = new AtomicInteger();
        Path program = Files.writeString(folder.resolve("game.prg"), "PROGRAM game; BEGIN END");
        try (CartridgeFiles cart = CartridgeFiles.open(program);
                SourceWatcher watcher = new SourceWatcher(List::of, restarts::incrementAndGet)) {
            watcher.follow(LoadedCartridge.load(
                    cart, RunRequest.builder(program.toString()).headless(true).build()));
            watcher.followMissing("levels\\one.xyz");
            watcher.poll();
            watcher.poll();
            assertThat(restarts).hasValue(0);
            OutputFileWriter.write(folder.resolve("LEVELS/ONE.XYZ"), "one");
            Files.setLastModifiedTime(folder, FileTime.fromMillis(0));
            watcher.poll();
            watcher.poll();
            assertThat(restarts).hasValue(1);
        }
    }
}
