package trece.vm.compiler.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import trece.vm.Cartridge;
import trece.vm.Console;
import trece.vm.TestRig;
import trece.vm.compiler.Dialect;
import trece.vm.host.Ending;

class CodegenModeProperties {
    private static final int FRAMES = 8;

    @Property(tries = 120, seed = "13", shrinking = ShrinkingMode.OFF)
    void optimisedAndPlainCodeLeaveTheSameMemoryAfterEveryFrame(@ForAll long seed) {
        String source = new RandomProgram(seed).source();
        Cartridge cartridge = TestRig.compile(source, Dialect.DEFAULT);
        TestRig optimised = TestRig.boot(cartridge);
        TestRig plain = TestRig.boot(cartridge);
        plain.console().setCodeStyle(CodegenMode.PLAIN);

        for (int frame = 0; frame < FRAMES; frame++) {
            assertSameMemory(optimised.step().console(), plain.step().console(), source);
        }
        assertThat(optimised.said()).as(source).isEqualTo(plain.said());
    }

    @Property(tries = 40, seed = "13", shrinking = ShrinkingMode.OFF)
    void aStateSavedInOneModeResumesInAnother(@ForAll long seed) {
        String source = new RandomProgram(seed).source();
        Cartridge cartridge = TestRig.compile(source, Dialect.DEFAULT);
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

    private static void assertSameMemory(Console one, Console other, String source) {
        int[] cells = one.machine().context().memory().cells();
        assertThat(Arrays.mismatch(cells, other.machine().context().memory().cells()))
                .as("the first address that differs in frame %d of%n%s", one.frame(), source)
                .isEqualTo(-1);
    }
}
