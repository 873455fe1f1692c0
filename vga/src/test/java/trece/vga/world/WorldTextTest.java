package trece.vga.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trece.vga.format.FormatException;
import trece.vga.format.WldFile;
import trece.vga.format.WldFile.Corner;

class WorldTextTest {
    private static final String ROOM = "sector walls=1 ceiling_texture=9 0,0 100,100\n";

    private final List<String> warnings = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(strings = {"0,0 100,100", "0,0 100,0 100,100 0,100", "0,100 100,100\n100,0 0,0 0,100"})
    void aRoomHasItsFrontInsideWhicheverWayItGoesRound(String corners) throws FormatException {
        assertThat(walls("sector walls=1 " + corners))
                .containsExactlyInAnyOrder(
                        "0,0>100,0 0|-1 0/1/0",
                        "100,0>100,100 0|-1 0/1/0",
                        "100,100>0,100 0|-1 0/1/0",
                        "0,100>0,0 0|-1 0/1/0");
    }

    @Test
    void aSharedPartOfAnEdgeIsAnOpeningWithTheSmallerSectorsTextures() throws FormatException {
        assertThat(walls(ROOM + "sector walls=2 upper=3 100,40 110,60"))
                .hasSize(9)
                .contains(
                        "100,0>100,40 0|-1 0/1/0",
                        "100,40>100,60 0|1 3/0/2",
                        "100,60>100,100 0|-1 0/1/0",
                        "110,40>110,60 1|-1 0/2/0");
    }

    @Test
    void aPlatformAgainstAWallLeavesThatWallsTextureToTheRoom() throws FormatException {
        assertThat(walls(ROOM + "sector floor=8 walls=2 40,0 60,20"))
                .contains("40,0>60,0 1|-1 0/1/0", "60,0>60,20 1|0 2/0/2");
    }

    @Test
    void aPillarFacesOutward() throws FormatException {
        assertThat(walls(ROOM + "pillar walls=5 40,40 60,60")).hasSize(8).contains("60,40>40,40 0|-1 0/5/0");
    }

    @Test
    void thereIsNoUpperTextureBetweenTwoSectorsUnderTheSky() throws FormatException {
        assertThat(walls("default walls=1\nsector 0,0 100,100\nsector ceiling=9 40,40 60,60"))
                .contains("40,40>60,40 1|0 0/0/1");
    }

    @Test
    void optionsOnALineOfCornersApplyToTheWallsThatStartThere() throws FormatException {
        WldFile world =
                read(ROOM + "sector\n100,40 110,40 110,60 texture=6 shift=1,-2\n100,60 middle=7 glass solid light=5");
        assertThat(world.walls().get(2))
                .isEqualTo(new WldFile.WallRecord(
                        WldFile.OPEN | WldFile.SOLID | WldFile.GLASS, 2, 3, 0, 1, 0, 7, 0, 10, 0, 0));
        assertThat(world.walls().subList(6, 9))
                .allMatch(wall -> wall.middle() == 6 && wall.shiftAcross() == 1 && wall.shiftDown() == -2);
    }

    @Test
    void spacingCaseAndCommentsDoNotMatter() throws FormatException {
        assertThat(
                        read(
                                "Format=1\r\n\r\nSKY 3 # blue\r\n\tSector 0  Walls = 1\u00A0ceiling_texture= 9\r\n 0, 0, 100 ,100,"))
                .isEqualTo(read("sky = 3\n" + ROOM));
    }

    @Test
    void aFlagOutsideIsAWarning() throws FormatException {
        assertThat(read(ROOM + "flag 1 50,50\nflag 2 150,50").flags()).hasSize(2);
        assertThat(warnings).singleElement().asString().startsWith("line 3: the flag is in no sector");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "sector 50,50 150,150        | crosses the wall from 100,0 to 100,100 of line 1",
                "sector 2 200,0 300,100      | this is sector 1, not 2",
                "sector flor=1 200,0 300,100 | 'flor' is not known here; the options are floor,",
                "sector floor 9 200,0 300,9  | this is sector 1, not 9",
                "sector floor 200,0 300,9    | a number is missing",
                "sector floor=1.5            | '1.5' is not a whole number",
                "sector floor=1 floor=2      | floor is given twice",
                "sector light=16             | light must be from 0 to 15, not 16",
                "sector anchored=0           | anchored takes no value",
                "sector                      | it has no corners",
                "sector 200,0 300,0          | the outline encloses nothing",
                "sector 200,0 300            | this is sector 1, not 300",
                "sector 200,0,300            | is not a corner",
                "sector -5,0 0,100           | a coordinate must be from 0 to 30208, not -5",
                "pillar 200,0 300,100        | the pillar touches no sector",
                "default walls=brick         | 'brick' is not a whole number",
                "room 1,1 2,2                | a line cannot start with 'room'",
                "flag 50,50                  | write flag NUMBER X,Y",
                "wall from=0 to=1 front=0    | there is no point 0",
                "format = 2                  | try a newer release"
            })
    void aMistakeIsReportedWithItsLine(String line, String message) {
        assertThatThrownBy(() -> read(ROOM + line))
                .isInstanceOf(FormatException.class)
                .hasMessageStartingWith("line 2: ")
                .hasMessageContaining(message);
    }

    @Test
    void aSectorThatIsWhollyCoveredIsAMistake() {
        assertThatThrownBy(() -> read(ROOM + ROOM)).hasMessage("line 1: other outlines cover this whole sector");
    }

    @Test
    void thePlanFindsEachSectorWhereItIs() throws FormatException {
        WldFile world = read(ROOM + "sector floor=8 10,10 40,40\npillar 60,60 90,90");
        FloorPlan plan = new FloorPlan(world, 300, 200, FloorPlan.Extent.fitting(world, 300, 200));
        assertThat(Stream.of(new Corner(50, 50), new Corner(25, 25), new Corner(75, 75), new Corner(110, 50))
                        .map(place -> plan.sectorAt((int) plan.pixelX(place.x()), (int) plan.pixelY(place.y()))))
                .containsExactly(0, 1, WldFile.NO_SECTOR, WldFile.NO_SECTOR);
    }

    private WldFile read(String text) throws FormatException {
        return WorldTextReader.read(text, warnings::add);
    }

    /** Each as its ends, its front and back, and its upper, middle and lower textures. */
    private List<String> walls(String text) throws FormatException {
        WldFile world = read(text);
        return world.walls().stream()
                .map(wall -> "%s>%s %d|%d %d/%d/%d"
                        .formatted(
                                WorldTextWriter.format(world.points().get(wall.start())),
                                WorldTextWriter.format(world.points().get(wall.end())),
                                wall.front(),
                                wall.back(),
                                wall.upper(),
                                wall.middle(),
                                wall.lower()))
                .toList();
    }
}
