package trece.vm.devices.video;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import trece.vm.Machine;
import trece.vm.TestRig;
import trece.vm.core.memory.Local;

class ModuleAccessTest {
    @Test
    void aModuleCanFindWhatAProcessTouchesWithoutDisturbingItsScan() {
        Machine machine = TestRig.boot("""
                PROGRAM crowd;
                PRIVATE i;
                BEGIN
                    graph = new_map(4, 4, 0, 0, 9);
                    FROM i = 1 TO 130; member((i <> 3 AND i <> 129) * 4); END
                    FRAME;
                END
                PROCESS member(x) BEGIN graph = 1000; FRAME; END
                """).run(2).console().machine();
        int main = machine.context().thinkers().firstId();
        int stride = machine.context().thinkers().stride();
        assertThat(machine.video().nextTouching(main, 0)).isEqualTo(main + 3 * stride);
        assertThat(machine.video().nextTouching(main, main + 3 * stride + 1)).isEqualTo(main + 129 * stride);
        assertThat(machine.video().nextTouching(main, main + 130 * stride)).isZero();
        assertThat(machine.context().memory().read(main + Local.ID_SCAN)).isZero();
    }

    @Test
    void whateverAModuleWritesInTheRegionsPaintingStaysOnTheScreen() {
        TestRig rig = TestRig.boot("""
                PROGRAM wide;
                BEGIN graph = new_map(999, 999, 500, 500, 9); LOOP FRAME; END END
                """);
        VideoDevice video = rig.console().machine().video();
        System.arraycopy(new int[] {-50, Integer.MAX_VALUE, Integer.MIN_VALUE, 5000}, 0, video.regions(), 0, 4);
        rig.run(2);
        assertThat(video.shown()).containsOnly(9);
    }
}
