package trece.vm.devices.video;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import trece.vm.TestRig;

class EmptyShapesTest {
    @Test
    void aSpriteScaledToNothingHasAPositionButNoBoxUnlessRotated() {
        TestRig rig = TestRig.boot("""
                PROGRAM speck;
                BEGIN
                    graph = new_map(8, 8, 4, 4, 9); x = 50; y = 60; size = 10;
                    FRAME; say_int(reserved.box_x1); say_int(out_region(id, 0));
                    angle = 1;
                    FRAME; say_int(reserved.box_x1);
                END
                """);
        assertThat(rig.run(4).said()).containsExactly("-1", "0", "50");
    }

    @Test
    void theRightEdgeOfAnEmptyTextIsColumnMinusOne() {
        TestRig rig = TestRig.boot("""
                PROGRAM nothing;
                BEGIN get_point(0, write_in_map(0, "", 8), 0, OFFSET x, OFFSET y); say_int(x); say_int(y); END
                """);
        assertThat(rig.run(2).said()).containsExactly("-1", "7");
    }
}
