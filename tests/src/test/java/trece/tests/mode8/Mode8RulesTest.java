package trece.tests.mode8;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.tests.mode8.Mode8Programs.inRoom;
import static trece.tests.mode8.Mode8Programs.inWorld;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trece.testing.TestConsole;
import trece.testing.TestSetup;
import trece.vga.format.WldFile;
import trece.vm.host.Ending;
import trece.vm.host.RuntimeFault;

/** What Trece does where DIV 2 crashes or reads stray memory, so that no transcript of it can serve as a test. */
class Mode8RulesTest {
    @Test
    void aCloneGetsABodyOfItsOwn() {
        assertThat(said("""
                CLONE
                    advance(8); say_int(x);
                    FRAME;
                    advance(8); say_int(x);
                    LOOP FRAME; END
                END
                FRAME; FRAME;
                say_int(x);
                """)).containsExactly("1100", "1108", "1100");
    }

    @Test
    void aNewProcessDoesNotInheritTheBodyOfItsSlot() {
        assertThat(said("""
                a = thing(1010, 1200, 0);
                FRAME;
                say_int(a.m8_wall);
                signal(a, s_kill);
                FRAME(0);
                FRAME;
                b = thing(1300, 1200, 0);
                FRAME;
                say_int(a == b); say_int(b.m8_wall);
                """).subList(1, 3)).containsExactly("1", "-1");
    }

    @Test
    void aLooseMapIsASpriteLikeAnyOther() {
        String copy = "a = new_map(31, 50, 0, 0, 0); map_block_copy(0, a, 0, 0, 40, 0, 0, 31, 50);";
        assertThat(picture(copy + "thing(1250, 1200, a);"))
                .isEqualTo(picture("thing(1250, 1200, 40);"))
                .isNotEqualTo(picture(""));
    }

    @Test
    void aLooseMapIsATextureLikeAnyOther() {
        String copy = "a = new_map(64, 64, 0, 0, 0); map_block_copy(0, a, 0, 0, 15, 0, 0, 64, 64);";
        assertThat(picture(copy + "set_wall_texture(1, a, 15);"))
                .isEqualTo(picture("set_wall_texture(1, 15, 15);"))
                .isNotEqualTo(picture(""));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "thing(1250, 1200, 1500);",
                "thing(1250, 1200, -1);",
                "thing(1250, 1200, new_map(32768, 1, 0, 0, 9));",
                "set_sector_height(1, 5, 6); set_sector_height(-1, 5, 6); set_sector_texture(1, 1, 1, 1);",
                "set_wall_texture(4, 1, 1); set_point_m8(4, 0, 0); set_point_m8(min_int, 0, 0);",
                "start_mode8(0, 10, 0); start_mode8(0, 0, 32); stop_mode8(-1); stop_mode8(32);",
                "a = thing(1250, 1200, 0); a.xgraph = max_int;",
                "unload_fpg(0);"
            })
    void theseChangeNothingAndRaiseNoError(String statements) {
        assertThat(picture(statements)).isEqualTo(picture(""));
    }

    @Test
    void readingWhatTheWorldLacksStoresNothing() {
        assertThat(said("""
                a = 7; b = 8;
                get_sector_height(1, &a, &b); get_point_m8(4, &a, &b);
                get_wall_texture(-1, &a, &b); get_sector_texture(1, &a, &b, &a);
                say_int(a); say_int(b);
                set_wall_texture(0, 0, 15); get_wall_texture(0, &a, &b); say_int(a);
                """)).containsExactly("7", "8", "0");
    }

    @Test
    void aMode7LeavesBodiesAloneAndIsPaintedOverMode8() {
        String walk = """
                a = thing(100, 100, 40); a.ctype = c_m7;
                FOR (i = 0; i < 3; i++) advance(200); FRAME; END
                say_int(x); say_int(m8_wall); say_int(reserved.m8_object); say_int(reserved.old_ctype);
                """;
        String mode7 = "define_region(1, 0, 100, 320, 100); start_mode7(0, 0, 13, 10, 1, 0);"
                + "m7.camera = id; m7.z = 9999; m8.z = -9999;";
        try (TestConsole alone = inRoom(walk).boot().runFrames(8);
                TestConsole both = inRoom(mode7 + walk).boot().runFrames(8)) {
            assertThat(both.said()).isEqualTo(alone.said()).endsWith("1", "-1", "0");
            assertThat(row(both, 50)).isEqualTo(row(alone, 50));
            assertThat(row(both, 150)).isNotEqualTo(row(alone, 150));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "define_region(0, 10, 10, 1, 100);",
                "define_region(0, 10, 10, 100, 0);",
                "set_mode(m640x480); define_region(1, 0, 0, 321, 100); start_mode8(id, 0, 1); set_mode(m320x200);"
            })
    void aWindowThatIsNarrowOrOffTheScreenIsSkipped(String statements) {
        assertThat(picture(statements)).isEqualTo(picture(statements + "stop_mode8(0);"));
    }

    @Test
    void theRunningProcessIsKilledIfItAdvancesFromOutside() {
        assertThat(
                        said(
                                "ignore_error(156); thing(1250, 1200, 0); x = 5; advance(9); say_int(x); say_int(reserved.status);"))
                .containsExactly("5", "1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "set_wall_texture(0, 31, 15); | 158 | graphic 31 in file 0 is 64 by 32",
                "thing(900, 1200, 0);         | 156 | thing is at (900, 1200)",
                "a = thing(1250, 1200, 40); a.file = 64; | 176 | 40 in file 64"
            })
    void aLateErrorNamesItsCause(String statements, int number, String cause) {
        try (TestConsole console = inRoom(statements).boot().runToEnd(5)) {
            RuntimeFault fault = ((Ending.Failed) console.ending().orElseThrow()).fault();
            assertThat(fault.number()).isEqualTo(number);
            assertThat(fault.message()).endsWith(cause);
            assertThat(console.frame()).isEqualTo(3);
        }
    }

    @Test
    void aLateErrorOutlastsAWaitForAKeyAndASavedState() {
        TestSetup setup = inRoom("set_wall_texture(0, 99, 15); WHILE (NOT key(_space)) END");
        try (TestConsole first = setup.boot().runFrames(6);
                TestConsole second = setup.boot().loadState(first.saveState())) {
            assertThat(second.press("space").runToEnd(3).transcript()).endsWith("error 176");
        }
    }

    @Test
    void aOneSidedWallIsSolidWhateverItsKind() throws Exception {
        WldFile room = Mode8Programs.world("room.wld");
        List<WldFile.WallRecord> walls = room.walls().stream()
                .map(w -> new WldFile.WallRecord(0, w.start(), w.end(), 0, -1, 0, w.middle(), 0, 0, 0, 0))
                .toList();
        byte[] wld = new WldFile(room.points(), room.sectors(), walls, room.flags(), 0).write();
        try (TestConsole console =
                inWorld(wld, "advance(900); say_int(x);").boot().runFrames(3)) {
            assertThat(console.said()).isEqualTo(said("advance(900); say_int(x);"));
            assertThat(Integer.parseInt(console.said().get(0))).isBetween(1480, 1512);
        }
    }

    @Test
    void aModuleMovesTheViewThroughM8AndSeesABodysReports() {
        String module = """
                import trece.div.*;
                public class Look {
                    @DivImport static Mode8[] m8;
                    @ComExport("look") static int look() {
                        m8[0].setAngle(40);
                        return Div.thinker(m8[0].camera()).local("m8_sector");
                    }
                }
                """;
        String source = Mode8Programs.source("room.wld", "say_int(look());");
        TestSetup setup = TestConsole.ofSource(source.replace("GLOBAL", "IMPORT \"Look.dll\"; GLOBAL"));
        try (TestConsole console =
                setup.root(Mode8Programs.CASES).file("Look.java", module).boot().runFrames(4)) {
            assertThat(console.said()).containsExactly("0");
            assertThat(console.checksum()).isEqualTo(picture("m8.angle = 40;")).isNotEqualTo(picture(""));
        }
    }

    private static List<String> said(String statements) {
        try (TestConsole console = inRoom(statements).boot().runFrames(8)) {
            return console.said();
        }
    }

    private static String picture(String statements) {
        try (TestConsole console = inRoom(statements).boot().runFrames(12)) {
            return console.checksum();
        }
    }

    private static int[] row(TestConsole console, int y) {
        return IntStream.range(0, 320).map(x -> console.pixel(x, y)).toArray();
    }
}
