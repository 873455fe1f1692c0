package trece.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.app.cli.CommandLineDriver.run;
import static trece.app.cli.CommandLineDriver.trece;
import static trece.app.cli.CommandLineDriver.write;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartPacker;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.tools.export.ModulePrecompiler;

/** What a cart holds of a game that is also a module's Maven project, when it is packed and when it is exported. */
class PackedModulesTest {
    @TempDir
    Path folder;

    private Path game;
    private Path cart;

    @BeforeEach
    void writeProject() {
        game = folder.resolve("twice");
        cart = folder.resolve("a.cart");
        write(game.resolve("pom.xml"), "<project/>");
        write(game.resolve("target/surefire-reports/TEST.xml"), "/home/me");
        write(game.resolve("src/main/java/twice/Twice.java"), """
                package twice;
                public class Twice { @trece.div.ComExport static int twice(int n) { return 2 * n; } }
                """);
        write(game.resolve("demo.prg"), "PROGRAM demo; IMPORT \"twice.dll\"; BEGIN say_int(twice(21)); END");
    }

    @Test
    void ofMavensFilesOnlyAModuleThatTheGameLoadsIsPacked() throws IOException {
        trece("module", "build", game, "-o", game.resolve("target/TWICE.DLL"));
        write(game.resolve("cartridge.txt"), "roots = target");

        trece("pack", game, "-o", cart);

        assertThat(entries())
                .containsExactly("cartridge.txt", "demo.prg", "src/main/java/twice/Twice.java", "target/TWICE.DLL");
        assertThat(run(cart).lines()).contains("say 42");
    }

    @ParameterizedTest
    @ValueSource(strings = {"roots = src/main/java", "modules = src/main/java/twice"})
    void anExportHasTheDllInPlaceOfTheSources(String manifest) throws Exception {
        write(game.resolve("cartridge.txt"), manifest);

        packForExport();

        assertThat(entries()).containsExactly("cartridge.txt", "TWICE.DLL", "demo.prg");
        assertThat(run(cart).lines()).contains("say 42");
    }

    @Test
    void anExportKeepsTheOtherFilesOfAModulesFolder() throws Exception {
        write(game.resolve("cartridge.txt"), "roots = src/main/java");
        write(game.resolve("src/main/java/twice/table.dat"), "data");

        packForExport();

        assertThat(entries()).contains("src/main/java/twice/table.dat").noneMatch(name -> name.endsWith(".java"));
    }

    private void packForExport() throws Exception {
        try (CartridgeFiles files = CartridgeFiles.open(game)) {
            LoadedCartridge loaded = LoadedCartridge.load(
                    files, RunRequest.builder(game.toString()).headless(true).build());
            CartPacker packer = new CartPacker(files, List.of(), cart, warning -> {});
            ModulePrecompiler.precompile(loaded, packer, folder);
            packer.write();
        }
    }

    private List<String> entries() throws IOException {
        try (ZipFile zip = new ZipFile(cart.toFile())) {
            return zip.stream().map(ZipEntry::getName).toList();
        }
    }
}
