package trece.tests.mode8;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trece.loader.CartridgeModules;
import trece.loader.ModuleOptions;
import trece.testing.TestConsole;
import trece.testing.TestSetup;
import trece.vm.Cartridge;
import trece.vm.Console;
import trece.vm.ConsoleSetup;
import trece.vm.ModuleSystem;
import trece.vm.compiler.CompileFlags;
import trece.vm.compiler.source.SourceFile;
import trece.vm.host.Folders;
import trece.vm.host.Host;

class Mode8StateTest {
    /** These depend on images, transposed graphics, shade tables, fog, moved points and the order of bodies. */
    @ParameterizedTest
    @ValueSource(strings = {"13-fog", "15-sprite-order", "32-moving-parts", "34-images", "35-lifetimes"})
    void aCaseCanBeRewoundAtEveryFrame(String name) {
        Path program = Mode8Programs.CASES.resolve(name + ".prg");
        List<byte[]> states = new ArrayList<>();
        List<String> checksums = new ArrayList<>();
        try (TestConsole console = TestConsole.boot(program)) {
            while (console.runToEnd(1).ending().isEmpty()) {
                states.add(console.saveState());
                checksums.add(console.checksum());
            }
            for (int frame = states.size() - 2; frame >= 0; frame--) {
                console.loadState(states.get(frame)).runFrames(1);
                assertThat(console.checksum()).as("frame %d", frame + 2).isEqualTo(checksums.get(frame + 1));
            }
        }
    }

    @Test
    void imagesOfUnloadedGraphicsAndTranspositionsAreSaved() {
        TestSetup setup = Mode8Programs.inRoom("""
                a = thing(1250, 1200, 40); b = load_fpg("vault.fpg"); a.file = b;
                FRAME;
                unload_fpg(b);
                FRAME; FRAME;
                ctype = c_screen; a.ctype = c_screen; a.graph = 0; load_wld("room.wld", 0); start_mode8(id, 0, 0);
                FRAME; FRAME;
                ctype = c_m8;
                """);
        try (TestConsole first = setup.boot()) {
            List<byte[]> states = IntStream.range(0, 10)
                    .mapToObj(frame -> first.runFrames(1).saveState())
                    .toList();
            for (int saved : new int[] {4, 7}) {
                try (TestConsole second = setup.boot().loadState(states.get(saved - 1))) {
                    assertThat(first.transcript())
                            .endsWith(second.runFrames(10 - saved).transcript().toArray(String[]::new));
                }
            }
        }
    }

    @Test
    void aSteadyFrameAllocatesNothing(@TempDir Path saves) throws Exception {
        Path bench = Path.of("bench");
        SourceFile source = SourceFile.of("mode8.prg", Files.readString(bench.resolve("mode8.prg")));
        Folders folders = new Folders(saves, bench, List.of());
        CartridgeModules modules =
                CartridgeModules.open(folders, new ModuleOptions(List.of(), List.of(), null), List.of());
        Cartridge cartridge = Cartridge.compile(source, CompileFlags.DEFAULT, modules);
        ConsoleSetup setup = new ConsoleSetup(folders, 0, false);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Console console = Console.boot(cartridge, setup, new Host() {}, ModuleSystem.none())) {
            IntStream.range(0, 300).forEach(frame -> console.step(List.of()));
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 500; frame++) {
                console.step(List.of());
            }
            assertThat((threads.getCurrentThreadAllocatedBytes() - before) / 500)
                    .isZero();
            assertThat(console.frame()).isEqualTo(800);
        }
    }
}
