package trece.vm.devices.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import trece.vga.Bitmap;
import trece.vm.Cartridge;
import trece.vm.Machine;
import trece.vm.TestRig;
import trece.vm.compiler.CompileFlags;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Local;
import trece.vm.core.process.ProcessStatus;
import trece.vm.core.process.ThinkerList;

class PaintOrderTest {
    private static final int SQUARES = 200;

    /** Squares of 8 by 8, each in the colour of its number, that the test then arranges. */
    private final Cartridge cartridge = TestRig.compile("""
            PROGRAM squares;
            PRIVATE i;
            BEGIN
                FROM i = 1 TO %d; square(new_map(8, 8, 0, 0, i)); END
                draw(3, 255, 15, 0, 10, 10, 17, 17);
                LOOP FRAME; END
            END
            PROCESS square(graph) BEGIN LOOP FRAME; END END
            """.formatted(SQUARES), CompileFlags.DEFAULT);

    @Property(seed = "13", tries = 40)
    void matchesDivsRepeatedSearchForTheGreatestZ(@ForAll long seed) {
        Random random = new Random(seed);
        Machine machine = TestRig.boot(cartridge).run(2).console().machine();
        int[] cells = machine.context().memory().cells();
        ThinkerList thinkers = machine.context().thinkers();
        int[] depths = {Integer.MIN_VALUE, Integer.MAX_VALUE, -255, 0, random.nextInt(), random.nextInt(600)};
        List<Integer> waiting = new ArrayList<>();
        for (int id = thinkers.firstId() + thinkers.stride(); id < thinkers.endId(); id += thinkers.stride()) {
            cells[id + Local.X] = random.nextInt(70);
            cells[id + Local.Y] = random.nextInt(70);
            cells[id + Local.Z] = depths[random.nextInt(depths.length)] + random.nextInt(3) / 2 * random.nextInt(300);
            cells[id + Local.STATUS] = random.nextInt(ProcessStatus.AWAKE, ProcessStatus.FROZEN + 1);
            if (cells[id + Local.STATUS] != ProcessStatus.ASLEEP && cells[id + Local.Z] != Integer.MIN_VALUE) {
                waiting.add(id);
            }
        }

        machine.video().paint();

        Bitmap expected = new Bitmap(320, 200);
        boolean drawn = false;
        while (!waiting.isEmpty()) {
            int deepest = waiting.get(0);
            for (int id : waiting) {
                deepest = cells[id + Local.Z] > cells[deepest + Local.Z] ? id : deepest;
            }
            if (!drawn && cells[Global.DRAW_Z.div2Address()] >= cells[deepest + Local.Z]) {
                square(expected, 10, 10, 255);
                drawn = true;
            }
            square(expected, cells[deepest + Local.X], cells[deepest + Local.Y], cells[deepest + Local.GRAPH] - 999);
            waiting.remove(Integer.valueOf(deepest));
        }
        assertThat(machine.video().screen()).isEqualTo(expected.pixels());
    }

    private static void square(Bitmap dest, int x, int y, int colour) {
        for (int i = 0; i < 64; i++) {
            dest.set(x + i % 8, y + i / 8, colour);
        }
    }
}
