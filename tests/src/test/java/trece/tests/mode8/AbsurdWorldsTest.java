package trece.tests.mode8;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.tests.mode8.Mode8Programs.inWorld;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import trece.testing.TestConsole;
import trece.testing.TestSetup;
import trece.vga.format.WldFile;
import trece.vga.format.WldFile.Corner;
import trece.vga.format.WldFile.SectorRecord;
import trece.vga.format.WldFile.WallRecord;

/** A world may be damaged, or make no geometric sense. It may look wrong, but only within its window. */
class AbsurdWorldsTest {
    /** Moves points and sectors at random, often to extremes, and walks about with bodies of absurd sizes. */
    private static final String VANDAL = """
            ignore_error(156); ignore_error(158); ignore_error(176);
            define_region(1, 100, 60, 120, 80); start_mode8(thing(1100, 1200, 0), 0, 1);
            ctype = c_screen;
            LOOP
                a = 1 << rand(0, 31);
                set_point_m8(rand(0, 40), 1100 + rand(-a, a), 1200 + rand(-a, a));
                set_sector_height(rand(0, 9), rand(-a, a), rand(-a, a));
                set_sector_texture(rand(0, 9), rand(0, 25), rand(0, 25), rand(-a, a));
                set_wall_texture(rand(0, 60), rand(0, 25), rand(-a, a));
                set_fog(rand(-a, a), rand(-a, a));
                FOR (i = 0; i < 4; i++)
                    get_point_m8(rand(0, 40), &b, &c);
                    b = thing(b + rand(-3, 3) * rand(0, 30), c + rand(-3, 3) * rand(0, 30), rand(40, 43));
                    b.angle = rand(0, 3) * 90000 + rand(0, 1) * rand(-a, a);
                    b.radius = rand(0, 1) * rand(-a, a); b.height = rand(-a, a); b.z = rand(-a, a);
                    b.flags = rand(0, 7);
                    start_mode8(b, i, 1); m8[i].angle = rand(-200, 200); m8[i].height = rand(-a, a);
                END
                FRAME;
            END
            """;

    @Property(seed = "8", tries = 25, shrinking = ShrinkingMode.OFF)
    void nothingIsThrownOrPaintedOutsideTheWindow(@ForAll int seed) throws Exception {
        TestSetup setup =
                inWorld(scrambled(new Random(seed)).write(), VANDAL).seed(seed).ignoreErrors();
        try (TestConsole console = setup.boot().runFrames(20)) {
            byte[] state = console.saveState();
            String expected = console.runFrames(20).checksum();
            assertThat(console.loadState(state).runFrames(20).checksum()).isEqualTo(expected);
            assertThat(IntStream.range(0, 320 * 200)
                            .filter(i -> i % 320 < 100 || i % 320 >= 220 || i / 320 < 60 || i / 320 >= 140)
                            .filter(i -> console.pixel(i % 320, i / 320) != 0))
                    .isEmpty();
        }
    }

    /** Each wall passes through the camera's near plane, so the renderer visits the sector behind it at once. */
    @Example
    void theLongestChainOfSectorsDoesNotOverflowTheStack() throws Exception {
        WldFile room = Mode8Programs.world("room.wld");
        List<Corner> points = new ArrayList<>(room.points());
        points.addAll(List.of(new Corner(1104, 1190), new Corner(1104, 1199)));
        List<WallRecord> walls = new ArrayList<>(room.walls());
        for (int sector = 0; walls.size() < WldFile.MAX_RECORDS; sector++) {
            walls.add(new WallRecord(WldFile.OPEN, 4, 5, sector, sector + 1, 0, 0, 0, 0, 0, 0));
        }
        List<SectorRecord> sectors =
                Collections.nCopies(walls.size(), room.sectors().get(0));
        byte[] wld = new WldFile(points, sectors, walls, List.of(), 0).write();
        try (TestConsole console = inWorld(wld, "").boot().runFrames(3)) {
            assertThat(console.ending()).isEmpty();
        }
    }

    @Example
    void wallsOfNoLengthUseUpTheFramesTimeAndDoNotHang() throws Exception {
        WldFile room = Mode8Programs.world("room.wld");
        List<WallRecord> walls = new ArrayList<>(room.walls());
        walls.addAll(Collections.nCopies(100, new WallRecord(WldFile.SOLID, 1, 1, 0, -1, 0, 0, 0, 0, 0, 0)));
        byte[] wld = new WldFile(room.points(), room.sectors(), walls, List.of(), 0).write();
        try (TestConsole console = inWorld(wld, "max_process_time = 1;").boot().runToEnd(5)) {
            assertThat(console.transcript()).endsWith("error 142");
        }
    }

    @Example
    void aDamagedFileIsLateError160AndLeavesNoWorld() throws Exception {
        byte[] whole = Mode8Programs.world("room.wld").write();
        TestSetup setup = Mode8Programs.inRoom("""
                        load_wld("cut.wld", 0);
                        a = -7; get_point_m8(0, &a, &b); say_int(a);
                        """).file("cut.wld", Arrays.copyOf(whole, whole.length - 1));
        try (TestConsole console = setup.boot().runToEnd(5)) {
            assertThat(console.said()).containsExactly("-7");
            assertThat(console.transcript()).endsWith("error 160");
        }
    }

    /** The room, which keeps the program's first process inside, and after it walls between random points and sectors. */
    private static WldFile scrambled(Random random) throws Exception {
        WldFile room = Mode8Programs.world("room.wld");
        List<Corner> points = new ArrayList<>(room.points());
        List<SectorRecord> sectors = new ArrayList<>(room.sectors());
        List<WallRecord> walls = new ArrayList<>(room.walls());
        while (points.size() < 40) {
            points.add(new Corner(1000 + 32 * random.nextInt(16), 1210 + 32 * random.nextInt(12)));
        }
        while (sectors.size() < 9) {
            sectors.add(new SectorRecord(
                    random.nextInt(4),
                    anySize(random),
                    anySize(random),
                    texture(random),
                    texture(random),
                    anySize(random)));
        }
        while (walls.size() < 60) {
            walls.add(new WallRecord(
                    random.nextInt(16),
                    4 + random.nextInt(36),
                    4 + random.nextInt(36),
                    random.nextInt(9),
                    random.nextInt(-1, 9),
                    texture(random),
                    texture(random),
                    texture(random),
                    anySize(random),
                    anySize(random),
                    anySize(random)));
        }
        return new WldFile(points, sectors, walls, List.of(), random.nextInt(50));
    }

    private static int anySize(Random random) {
        return random.nextInt() >> random.nextInt(16, 32);
    }

    private static int texture(Random random) {
        return random.nextInt(3) == 0 ? 0 : random.nextInt(10, 26);
    }
}
