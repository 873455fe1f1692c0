package trece.vm.compiler.jvm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import trece.vm.Cartridge;
import trece.vm.Console;
import trece.vm.TestRig;
import trece.vm.compiler.CompileFlags;
import trece.vm.host.Ending;

class CodegenModeProperties {
    private static final int FRAMES = 8;

    @Property(tries = 120, seed = "13", shrinking = ShrinkingMode.OFF)
    void optimisedAndPlainCodeLeaveTheSameStateAfterEveryFrame(@ForAll long seed) {
        String source = new RandomProgram(seed).source();
        Cartridge cartridge = TestRig.compile(source, CompileFlags.DEFAULT);
        TestRig optimised = TestRig.boot(cartridge);
        TestRig plain = TestRig.boot(cartridge);
        plain.console().setCodeStyle(CodegenMode.PLAIN);

        for (int frame = 0; frame < FRAMES; frame++) {
            assertSameState(optimised.step().console(), plain.step().console(), source);
        }
        assertThat(optimised.said()).as(source).isEqualTo(plain.said());

        String classFile =
                new String(cartridge.code(CodegenMode.OPTIMISED).classFiles().get(0), ISO_8859_1);
        for (String shape : List.of("cachedCall", "fill", "copy")) {
            Statistics.label(shape)
                    .collect(classFile.contains((char) shape.length() + shape) || classFile.contains("-" + shape))
                    .coverage(programs -> programs.check(true).percentage(share -> share > 25));
        }
    }

    @Property(tries = 40, seed = "13", shrinking = ShrinkingMode.OFF)
    void aStateSavedInOneModeResumesInAnother(@ForAll long seed) {
        String source = new RandomProgram(seed).source();
        Cartridge cartridge = TestRig.compile(source, CompileFlags.DEFAULT);
        TestRig original = TestRig.boot(cartridge).run(3);
        if (original.console().ending() instanceof Ending.Failed) {
            assertThat(original.fault().number()).as("too many processes").isEqualTo(2);
            return;
        }
        TestRig copy = TestRig.boot(cartridge);
        copy.console().setTracing(true);
        copy.console().restore(original.console().snapshot());

        assertSameMemory(original.run(FRAMES).console(), copy.run(FRAMES).console(), source);
    }

    /** Compares memory, the slots with their generations, the fuel that the frame used, and any error's callers. */
    static void assertSameState(Console one, Console other, String source) {
        assertSameMemory(one, other, source);
        assertThat(one.ending()).as(source).isEqualTo(other.ending());
        assertThat(fuelLeft(one)).as(source).isEqualTo(fuelLeft(other));
        if (one.ending() == null) {
            assertThat(slots(one)).as(source).isEqualTo(slots(other));
        }
    }

    private static int fuelLeft(Console console) {
        return console.machine().context().watchdog().fuelBeforeCheck();
    }

    private static byte[] slots(Console console) {
        return console.snapshot().sections().get("processes");
    }

    private static void assertSameMemory(Console one, Console other, String source) {
        int[] cells = one.machine().context().memory().cells();
        assertThat(Arrays.mismatch(cells, other.machine().context().memory().cells()))
                .as("the first address that differs in frame %d of%n%s", one.frame(), source)
                .isEqualTo(-1);
    }
}
