package trece.vm.compiler.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trece.vm.Cartridge;
import trece.vm.TestRig;
import trece.vm.compiler.CompileFlags;
import trece.vm.host.RuntimeFault;

/** Cached calls and bulk loops at the limits that random programs do not reach. Each case is compared with plain code. */
class FastPathTest {
    private static final String RECURSION = """
            COMPILER_OPTIONS _max_process = %d;
            PROGRAM deep;
            BEGIN
                max_process_time = 1;
                down(3, 1);
                %s;
            END
            FUNCTION down(n, divisor)
            BEGIN
                IF (n == 0) RETURN (1 / divisor); END
                RETURN (down(n - 1, 1) +
                    down(n - 1, divisor));
            END
            """;

    private static final String TABLES = """
            PROGRAM tables;
            GLOBAL a[99]; n = 150; b[99]; i; STRUCT s[9] u; v; w; END POINTER p;
            BEGIN
                max_process_time = 1;
                p = malloc(100);
                FOR (i = 0; i < 100; i++) a[i] = i * i; b[i] = -i; p[i] = i; END
                %s
                FRAME;
            END
            """;

    @Test
    void anErrorInACachedCallNamesEachCallerAndItsLine() {
        RuntimeFault fault = compare(RECURSION.formatted(50, "down(2, 0)")).fault();

        assertThat(fault.number()).isEqualTo(145);
        assertThat(fault.callers()).extracting(RuntimeFault.Caller::line).containsExactly(10, 12, 12, 6);
    }

    @Test
    void callersKeepTheirLinesWhileModulesWatchProcesses() {
        TestRig rig = TestRig.boot(RECURSION.formatted(50, "down(2, 0)"));
        rig.console().machine().scheduler().watch();

        assertThat(rig.run(3).fault().callers())
                .extracting(RuntimeFault.Caller::line)
                .containsExactly(10, 12, 12, 6);
    }

    @Test
    void cachedCallsRunOutOfSlotsAndDepthWhereOrdinaryCallsDo() throws Exception {
        assertThat(compare(RECURSION.formatted(50, "down(60, 1)")).fault().number())
                .isEqualTo(2);
        assertThat(compareOnALargeStack(RECURSION.formatted(3000, "down(2500, 1)"))
                        .fault()
                        .number())
                .isEqualTo(3);
    }

    @Test
    void cachedCallsRunOutOfFuelInTheSameCall() {
        String source = RECURSION.formatted(50, "down(30, 1)");
        TestRig plain = TestRig.boot(source);
        plain.console().setCodeStyle(CodegenMode.PLAIN);

        assertThat(plain.run(2).fault().number()).isEqualTo(142);
        assertThat(TestRig.boot(source).run(2).fault()).isEqualTo(plain.fault());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "FOR (i = 0; i < n; i++) a[i] = 120; END",
                "FOR (i = 0; i < 200; i++) b[i] = 500; END",
                "FOR (i = 1; i < 100; i++) b[i] = b[i - 1]; END",
                "FOR (i = 0; i < 99; i++) b[i] = b[i + 1]; END",
                "FOR (i = 99; i > 0; i--) b[i] = b[i - 1]; END",
                "FOR (i = 98; i >= 0; i--) b[i] = b[i + 1]; END",
                "FROM i = 9 TO 0; s[i].v = a[i * 3]; END",
                "FOR (i = 0; i < 100; i++) p[i] = a[99 - i]; END",
                "FOR (i = 5; i < 99; i += 7) p[i] = 3; END",
                "p = &b; FOR (i = 0; i < 200; i++) p[i] = 500; END",
                "FOR (i = 2147483640; i > 0; i += 3) a[i & 7] = 1; END",
                "FOR (i = 2147483640; i < 2147483647; i++) a[i - 2147483640] = 1; END",
                "FOR (i = 9; i > -100000; i -= 50000) a[i] = 1; END"
            })
    void aBulkLoopLeavesWhatThePlainLoopDoes(String loop) {
        compare(TABLES.formatted(loop));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LOOP n++; FOR (i = 0; i < 97; i++) a[i] = n; END END",
                "LOOP n++; FOR (i = 0; i < 89; i++) a[i] = b[i]; END END",
                "FOR (i = 0; i < 2000000000; i++) a[i * (n - 150)] = 1; END",
                "FOR (i = 0; i < 9; i += n - 150) a[i] = 1; END"
            })
    void aBulkLoopRunsOutOfFuelInTheSamePass(String loop) {
        assertThat(compare(TABLES.formatted(loop)).fault().number()).isEqualTo(142);
    }

    /** The JVM's own stack must not overflow first. */
    private static TestRig compareOnALargeStack(String source) throws Exception {
        FutureTask<TestRig> task = new FutureTask<>(() -> compare(source));
        new Thread(null, task, "deep recursion", 16 << 20).start();
        return task.get();
    }

    private static TestRig compare(String source) {
        Cartridge cartridge = TestRig.compile(source, CompileFlags.DEFAULT);
        TestRig optimised = TestRig.boot(cartridge);
        TestRig plain = TestRig.boot(cartridge);
        plain.console().setCodeStyle(CodegenMode.PLAIN);
        CodegenModeProperties.assertSameState(
                optimised.run(2).console(), plain.run(2).console(), source);
        return optimised;
    }
}
