package trece.tests.machine;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Isolated;
import trece.testing.TestConsole;

@Isolated("it counts the classes, threads and memory of the whole JVM")
class LeakTest {
    private static final int CONSOLES = 200;

    /** Enough for the JDK to have generated the classes that it keeps for method handles and reflection. */
    private static final int WARM_UP = 40;

    private static final int MEGABYTE = 1 << 20;

    private static final String PROGRAM = """
            PROGRAM leak;
            GLOBAL n = %d;
            BEGIN
                crt_set_intensity(0);
                fwrite(&n, 1, fopen("left-open.dat", "w"));
                graph = new_map(500, 500, 0, 0, 1);
                write_int(0, 0, 0, 0, &n);
                LOOP FRAME; END
            END
            """;

    @Test
    void closedConsolesLeaveNoClassesThreadsOrMemoryBehind() {
        play(WARM_UP);
        Usage before = Usage.now();
        play(CONSOLES);
        Usage after = Usage.now();

        // Every console defines several classes and holds megabytes, so a leak of either would far exceed these.
        assertThat(after.classes() - before.classes()).isLessThan(CONSOLES / 2);
        assertThat(after.heapBytes() - before.heapBytes()).isLessThan(10 * MEGABYTE);
        assertThat(after.threads()).isSubsetOf(before.threads());
    }

    private static void play(int consoles) {
        for (int i = 0; i < consoles; i++) {
            try (TestConsole console =
                    TestConsole.ofSource(PROGRAM.formatted(i)).module("crt").boot()) {
                assertThat(console.runFrames(3).global("n")).isEqualTo(i);
            }
        }
    }

    private record Usage(int classes, long heapBytes, Set<Thread> threads) {
        static Usage now() {
            // The second collection takes what the first one's cleaners let go.
            ManagementFactory.getMemoryMXBean().gc();
            ManagementFactory.getMemoryMXBean().gc();
            return new Usage(
                    ManagementFactory.getClassLoadingMXBean().getLoadedClassCount(),
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed(),
                    new HashSet<>(Thread.getAllStackTraces().keySet()));
        }
    }
}
