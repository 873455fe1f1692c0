package trece.tests.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.tests.Spawned;

class DeterminismTest {
    /** In a JVM of its own, so that static initialisers also meet a locale in which "I" has no dot when it is small. */
    @Test
    void transcriptsHoldInTurkishWithEightConsolesAtOnce(@TempDir Path scratch) throws Exception {
        // A console with an x86 DLL takes about 70 MB: the heap of mem, and that of div_malloc.
        ProcessBuilder command = Spawned.trece(
                List.of(
                        "-Duser.language=tr",
                        "-Duser.country=TR",
                        "-Dfile.encoding=ISO-8859-9",
                        "-Xmx1g",
                        "-Xms1g",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1"),
                "test",
                "conformance",
                "../roms/src",
                "../roms/demos",
                "--jobs",
                "8",
                "--report",
                "target/reports/tr");

        Spawned run = Spawned.run(command, scratch);
        assertThat(run.status()).as(run.out() + run.err()).isZero();
        assertThat(run.out()).containsPattern("\\d{3} passed");
    }
}
