package trece.tests.compiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.testing.TestConsole;

/** A compiled game that imports a DLL of x86 code. */
class CompiledX86ImportTest {
    private static final int IMPORT = 56, EXTERNAL = 57, SAY_INT = 167;

    @TempDir
    Path folder;

    /** The DLL offers pick, sparse, apply and fibonacci first, which is not the order of their names. */
    @Test
    void functionsAreNumberedInTheOrderInWhichTheDllOffersThem() throws IOException {
        String calls = "push 0 %1$d 0 builtin %2$d drop push 20 %1$d 3 builtin %2$d drop".formatted(EXTERNAL, SAY_INT);
        int[] image = ExeAssembler.image(ExeAssembler.assemble(
                "type 2 arity 0 %d %d frame %s return".formatted(IMPORT, ExeAssembler.GLOBALS, calls)));
        ByteBuffer.wrap(Arrays.copyOf("jumps.dll".getBytes(StandardCharsets.US_ASCII), 12))
                .order(ByteOrder.LITTLE_ENDIAN)
                .asIntBuffer()
                .get(image, ExeAssembler.GLOBALS, 3);
        Files.copy(Path.of("conformance/x86/jumps.dll"), folder.resolve("JUMPS.DLL"));
        Path game = Files.write(folder.resolve("GAME.EXE"), ExeAssembler.file(image));

        try (TestConsole console = TestConsole.of(game).boot()) {
            assertThat(console.runToEnd(5).transcript()).containsSequence("say 100", "say 6765");
        }
    }
}
