package trece.tests.modules;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.loader.CartridgeModules;
import trece.loader.ModuleOptions;
import trece.loader.SaveStateRequests;
import trece.loader.source.StockModule;
import trece.roms.StockModules;
import trece.testing.TestConsole;
import trece.tests.Trece;
import trece.vm.Cartridge;
import trece.vm.Console;
import trece.vm.ConsoleSetup;
import trece.vm.compiler.CompileFlags;
import trece.vm.compiler.source.SourceFile;
import trece.vm.host.Folders;
import trece.vm.host.Host;

class StockModulesTest {
    private static final Path DEMOS = Path.of("../roms/demos");

    /** A program whose background is colour 14, which then does this. */
    private static TestConsole onGrey(String module, String statements) {
        return TestConsole.ofSource("PROGRAM p; BEGIN put_screen(0, new_map(320, 200, 160, 100, 14)); " + statements
                        + " LOOP FRAME; END END")
                .module(module)
                .file(
                        "square.obj",
                        "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4")
                .boot()
                .runFrames(2);
    }

    private static long count(TestConsole console, int colour) {
        byte[] pixels = console.picture().pixels();
        return IntStream.range(0, pixels.length)
                .filter(i -> pixels[i] == (byte) colour)
                .count();
    }

    @Test
    void eachHasADemoThatMatchesItsTranscript() {
        for (StockModule module : StockModules.ALL) {
            assertThat(DEMOS.resolve(module.name().toLowerCase(Locale.ROOT) + ".expect"))
                    .exists();
        }
        Trece.succeeds("test", DEMOS, "--report", "target/trece-report");
    }

    @Test
    void theDemosPicturesCanBeMadeAgain(@TempDir Path saves) throws IOException {
        Trece.succeeds("run", DEMOS.resolve("art/art.prg"), "--headless", "--saves", saves);
        for (String picture : List.of("scene.pcx", "crate.map")) {
            assertThat(saves.resolve(picture)).hasSameBinaryContentAs(DEMOS.resolve(picture));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 14", "1, 7", "2, 0"})
    void crtDarkensOnlyOddRows(int intensity, int colour) {
        try (TestConsole console = onGrey("crt", "crt_set_intensity(" + intensity + ");")) {
            assertThat(List.of(console.pixel(5, 4), console.pixel(5, 5))).containsExactly(14, colour);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 14", "1, 14, 0", "2, , ", "3, 0, 14"})
    void aWipeCoversItsShareOfTheScreen(int kind, Integer topRow, Integer bottomRow) {
        try (TestConsole console =
                onGrey("wipe", "wipe_start(" + kind + "); say_int(wipe_advance(500)); say_int(wipe_advance(-75));")) {
            assertThat(console.said()).containsExactly("100", "25");
            assertThat(count(console, 0)).isBetween(15_500L, 16_500L);
            if (topRow != null) {
                assertThat(List.of(console.pixel(9, 0), console.pixel(9, 199))).containsExactly(topRow, bottomRow);
            }
        }
    }

    /** Two units across at six from the camera are 2 * 220 / 6 = 73.3 pixels, and 74 centres lie within that. */
    @Test
    void kd3dProjectsAsDocumented() {
        try (TestConsole console = onGrey(
                "kd3d",
                "say_int(kd3d_load(\"none.obj\")); say_int(kd3d_load(\"square.obj\")); kd3d_draw(100, 100, 0, 0, 0, 100);")) {
            assertThat(console.said()).containsExactly("0", "2");
            assertThat(console.warnings()).singleElement().asString().contains("KD3D", "none.obj");
            assertThat(console.pixel(100, 100)).isBetween(224, 239);
            assertThat(count(console, console.pixel(100, 100))).isEqualTo(74 * 74);
            assertThat(count(console.runFrames(1), 14)).isEqualTo(64_000);
        }
    }

    /** The texture is two by two, and only its top right pixel is colour 40. */
    @ParameterizedTest
    @CsvSource({"0, 0, 0, 120, 80", "1, 0, 0, 80, 80", "0, 1, 0, 120, 120", "0, 0, 1, 80, 120"})
    void kd3dtLaysTheTextureAsAsked(int flipU, int flipV, int swap, int x, int y) {
        String statements = """
                z = new_map(2, 2, 0, 0, 30); map_put_pixel(0, z, 1, 0, 40); save_map(0, z, "t.map");
                kd3dt_load("square.obj"); kd3dt_settex("t.map"); kd3dt_uvmode(%d, %d); kd3dt_uvswap(%d); kd3dt_draw(100, 100, 0, 0, 0, 100);""";
        try (TestConsole console = onGrey("kd3dt", statements.formatted(flipU, flipV, swap))) {
            assertThat(List.of(console.pixel(x, y), console.pixel(200 - x, 200 - y)))
                    .containsExactly(40, 30);
        }
    }

    @Test
    void allWorkTogetherInTheSmallestAndAnOddMode() {
        var setup = TestConsole.ofSource("""
                PROGRAM p; BEGIN FROM z = 0 TO 1; set_mode(16016 + z * 761317);
                parts_emit(max_int, min_int, 9, -1, max_int, 9); parts_emit(5, 5, max_int, 9, 9, 9); wipe_start(z + 2); wipe_advance(min_int);
                hud_set_mem_total(z * max_int); kd3d_load("t.obj"); kd3d_draw(max_int, 0, min_int, 1, 2, max_int); kd3d_draw(8, 8, 9, 9, 9, -300);
                FRAME(200); END say("done"); END""").file("t.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\nf 1 1 1");
        for (StockModule module : StockModules.ALL) {
            setup = setup.module(module.name());
        }
        try (TestConsole console = setup.boot().runToEnd(10)) {
            assertThat(console.said()).containsExactly("done");
            assertThat(console.picture().width()).isEqualTo(777);
        }
    }

    @Test
    void fullScreenEffectsAllocateNothingInAFrame() throws Exception {
        Folders folders = new Folders(DEMOS.resolve("no-saves"), DEMOS, List.of());
        CartridgeModules modules = CartridgeModules.open(
                folders,
                new ModuleOptions(
                        List.of("plasma", "crt", "agua", "wipe", "kd3d", "keydisp", "hboy", "hud"), List.of(), null),
                StockModules.ALL);
        String source =
                "PROGRAM p; BEGIN wipe_start(2); wipe_advance(50); kd3d_load(\"gem.obj\"); LOOP kd3d_draw(160, 100, x++, 0, 0, 50); FRAME; END END";
        Cartridge cartridge = Cartridge.compile(SourceFile.of("p.prg", source), CompileFlags.DEFAULT, modules);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Console console = Console.boot(
                cartridge,
                new ConsoleSetup(folders, 0, false),
                new Host() {},
                modules.extension(SaveStateRequests.NONE))) {
            long[] allocated = new long[30];
            for (int frame = 0; frame < allocated.length; frame++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                console.step(List.of());
                allocated[frame] = threads.getCurrentThreadAllocatedBytes() - before;
            }
            assertThat(console.ending()).isNull();
            // The JVM itself allocates now and then, as it links and compiles.
            assertThat(Arrays.copyOfRange(allocated, 10, 30)).contains(0L);
        }
    }
}
