package trece.vm.compiler.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javassist.bytecode.ClassFile;
import javassist.bytecode.MethodInfo;
import org.junit.jupiter.api.Test;
import trece.vm.Cartridge;
import trece.vm.TestRig;
import trece.vm.compiler.CompileFlags;

/** Programs that exceed each of the JVM's limits on methods and classes. */
class LargeProgramTest {
    private static final int LARGEST_METHOD_THAT_HOTSPOT_COMPILES = 8000;

    @Test
    void aHugeLoopBodySuspendsAndLeavesFromAnyOfItsParts() throws IOException {
        String steps = repeat(
                6000,
                i -> "total += " + i + "; IF (laps == 1 AND total > 9000000) BREAK; END\n"
                        + (i % 1000 == 500 ? "FRAME;" : ""));
        TestRig rig = run("GLOBAL total, laps; BEGIN LOOP total = 0;" + steps + "laps++; END say_int(total); END", 20);

        assertThat(rig.said()).containsExactly("9003646");
        assertThat(rig.console().frame()).isEqualTo(2 + 6 + 4);
    }

    @Test
    void aSwitchMayHaveThousandsOfArms() throws IOException {
        String arms = repeat(3000, i -> "CASE " + i + ": FRAME; say_int(" + -i + "); END\n");
        TestRig rig = run("BEGIN FROM x = 0 TO 2999 STEP 1499; SWITCH (x)" + arms + "END END END", 9);

        assertThat(rig.said()).containsExactly("0", "-1499", "-2998");
    }

    @Test
    void oneExpressionMayOutgrowAMethod() throws IOException {
        String expression = "x++";
        for (int level = 0; level < 8; level++) {
            expression = "(" + expression + " + " + expression + ")";
        }
        assertThat(run("BEGIN say_int(" + expression + "); END", 2).said())
                .containsExactly(Integer.toString(255 * 256 / 2));
    }

    @Test
    void constantsAndRoutinesSpillIntoMoreClasses() throws IOException {
        String functions = repeat(
                700,
                f -> "FUNCTION f" + f + "() BEGIN " + repeat(100, i -> "x ^= " + (100_000 + f * 100 + i) + ";")
                        + "RETURN (x + f" + (f + 1) + "()); END\n");
        TestRig rig = run("BEGIN say_int(f0()); END " + functions + "FUNCTION f700() BEGIN FRAME; RETURN (5); END", 4);

        int sum = IntStream.range(0, 700)
                .map(f ->
                        IntStream.range(0, 100).map(i -> 100_000 + f * 100 + i).reduce(0, (a, b) -> a ^ b))
                .sum();
        assertThat(rig.said()).containsExactly(Integer.toString(sum + 5));
    }

    @Test
    void theAddressOfAParameterMayComeFromACallThatSuspends() throws IOException {
        TestRig rig = run("""
                GLOBAL t[3];
                BEGIN store(7, 8); FRAME; FRAME; say_int(t[2] * 10 + t[0]); END
                PROCESS store(t[slow()], t[0]) BEGIN END
                FUNCTION slow() BEGIN FRAME; RETURN (2); END
                """, 6);

        assertThat(rig.said()).containsExactly("78");
    }

    @Test
    void anErrorNamesALineBeyondWhatAClassFileCanHold() throws IOException {
        TestRig rig = run("BEGIN" + "\n".repeat(70_000) + "x = 1 / y; END", 2);

        assertThat(rig.fault().callers().get(0).line()).isEqualTo(70_001);
    }

    private static TestRig run(String source, int frames) throws IOException {
        Cartridge cartridge = TestRig.compile("PROGRAM large; " + source, CompileFlags.DEFAULT);
        for (byte[] bytes : cartridge.code(CodegenMode.OPTIMISED).classFiles()) {
            for (MethodInfo method : new ClassFile(new DataInputStream(new ByteArrayInputStream(bytes))).getMethods()) {
                assertThat(method.getCodeAttribute().getCodeLength())
                        .as(method.getName())
                        .isLessThan(LARGEST_METHOD_THAT_HOTSPOT_COMPILES);
            }
        }
        return TestRig.boot(cartridge).run(frames);
    }

    private static String repeat(int count, IntFunction<String> piece) {
        return IntStream.range(0, count).mapToObj(piece).collect(Collectors.joining());
    }
}
