package trece.tests.compiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import trece.app.io.TempFolder;
import trece.app.io.UserError;
import trece.app.run.CartridgeLoadException;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;
import trece.vm.compiler.jvm.CodegenMode;

/** However a compiled game or its container is damaged, it is either translated or refused by name. */
class DamagedGameProperties {
    private static final Path CASES = Path.of("conformance-compiled");
    private static final List<String> PROGRAMS = List.of("code/jumps", "code/prologue", "code/fused");
    private static final List<String> FILES =
            List.of("div1/locals.exe", "shipped/one-volume.001", "shipped/zip.zip", "shipped/zipped-installer.zip");

    @Property(tries = 300, seed = "13", shrinking = ShrinkingMode.OFF)
    void damagedCode(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String name = PROGRAMS.get(random.nextInt(PROGRAMS.size()));
        int[] image = ExeAssembler.image(Files.readAllBytes(CASES.resolve(name + ".exe")));
        int at = random.nextInt(image[1], image[2]);
        image[at] = switch (random.nextInt(3)) {
            case 0 -> random.nextInt(127);
            case 1 -> image[at] + random.nextInt(-9, 10);
            default -> random.nextInt(image[1], image[2]);
        };
        assertLoadsOrIsRefused("GAME.EXE", ExeAssembler.file(image));
    }

    @Property(tries = 200, seed = "13", shrinking = ShrinkingMode.OFF)
    void damagedFiles(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        Path file = CASES.resolve(FILES.get(random.nextInt(FILES.size())));
        assertLoadsOrIsRefused(file.getFileName().toString(), damaged(Files.readAllBytes(file), random));
    }

    @Property(tries = 50, seed = "13", shrinking = ShrinkingMode.OFF)
    void damagedPackfiles(@ForAll long seed) throws IOException {
        Path folder = CASES.resolve("shipped/installed-folder");
        byte[] pack = damaged(Files.readAllBytes(folder.resolve("GAME.PAK")), new Random(seed));
        byte[] zip = Zips.of(Map.of("GAME.EXE", Files.readAllBytes(folder.resolve("GAME.EXE")), "GAME.PAK", pack));
        assertLoadsOrIsRefused("game.zip", zip);
    }

    /** Directories lie at the start or the end of a file, so the damage is mostly there. */
    private static byte[] damaged(byte[] file, Random random) {
        if (random.nextInt(5) == 0) {
            return Arrays.copyOf(file, random.nextInt(file.length));
        }
        int distance = random.nextInt(random.nextBoolean() ? 150 : 1500);
        file[random.nextBoolean() ? distance : file.length - 1 - distance] = (byte) random.nextInt();
        return file;
    }

    private static void assertLoadsOrIsRefused(String name, byte[] contents) throws IOException {
        try (TempFolder folder = TempFolder.create()) {
            Path file = Files.write(folder.path().resolve(name), contents);
            try (CartridgeFiles cart = CartridgeFiles.open(file)) {
                LoadedCartridge game = LoadedCartridge.load(
                        cart, RunRequest.builder(file.toString()).build());
                assertThat(game.cartridge().code(CodegenMode.OPTIMISED).classFiles())
                        .isNotEmpty();
                assertThat(game.source().main().lineCount())
                        .isGreaterThanOrEqualTo(
                                game.cartridge().statementLines().length() - 1);
            } catch (CartridgeLoadException | UserError refusal) {
                assertThat(refusal.getMessage()).contains(name);
            }
        }
    }
}
