package trece.app.storage.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trece.app.io.UserError;
import trece.testing.TestConsole;

/** The maps have cells of 2 by 2 pixels. Tile 1 has a colour in each corner, and tile 2 is white and solid. */
class TiledMapTest {
    private static final String PICTURE = "[level.map]\nfrom = maps/level.tmx\n";
    private static final String TABLE = "[level.dat]\nfrom = maps/level.tmx\nclasses = Solid, coin\nmax_objects = 2\n";

    private GameFolder game;

    @BeforeEach
    void drawTiles(@TempDir Path folder) throws IOException {
        game = new GameFolder(folder).png("art/tiles.png", "rgww", "b.ww").text("maps/tiles.tsx", """
                <tileset tilewidth="2" tileheight="2">
                  <image source="../art/tiles.png"/><tile id="1" class="solid"/>
                </tileset>""");
    }

    @ParameterizedTest
    @CsvSource({"0, rg, b.", "4, gr, .b", "2, b., rg", "1, rb, g.", "5, br, .g", "3, g., rb", "6, .b, gr"})
    void aTileIsFlippedAndRotatedByItsFlags(long flags, String top, String bottom) {
        map(1, layer("", Long.toString(flags << 29 | 1))).build(PICTURE);
        assertThat(game.rowsOf("level.map")).containsExactly(top, bottom);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<data encoding='csv'>\n2,\n1\n</data>",
                "<data encoding='base64'> AgAAAAEAAAA= </data>",
                "<data encoding='base64' compression='zlib'>eJxjYmBgYARiAAAcAAQ=</data>",
                "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NiYGBgBGIAcb+7nwgAAAA=</data>",
                "<data><tile gid='2'/><tile gid='1'/></data>"
            })
    void everyLayerFormatGivesTheSamePicture(String data) {
        map(2, "<layer>" + data + "</layer>").build(PICTURE);
        assertThat(game.rowsOf("level.map")).containsExactly("wwrg", "wwb.");
    }

    @Test
    void hiddenLayersAreDrawnOnlyIfTheyAreNamed() {
        map(
                2,
                "<group name='Back' visible='0' offsetx='1'>" + layer("", "2,0") + "</group>"
                        + layer("name='front'", "0,1"));
        assertThat(game.build(PICTURE).rowsOf("level.map")).containsExactly("..rg", "..b.");
        assertThat(game.build(PICTURE + "layers = back").rowsOf("level.map")).containsExactly(".ww.", ".ww.");
        assertThat(game.build(PICTURE + "layers = front, back").rowsOf("level.map"))
                .containsExactly(".wrg", ".wb.");
    }

    @Test
    void anImageLayerRepeatsAndHasItsTransparentColour() throws IOException {
        game.png("maps/sky.png", "rgb");
        map(3, "<imagelayer repeatx='1' offsetx='1' offsety='1'><image source='sky.png' trans='00ff00'/></imagelayer>");
        assertThat(game.build(PICTURE).rowsOf("level.map")).containsExactly("......", "br.br.");
    }

    @Test
    void aChangeToATilesetsPictureIsBuilt() throws IOException {
        map(1, layer("", "2")).build(PICTURE).png("art/tiles.png", "rgbb", "b.gg");
        assertThat(game.build().rowsOf("level.map")).containsExactly("bb", "gg");
    }

    @Test
    void theTableLoadsIntoTheDocumentedStruct() {
        map(3, layer("visible='0'", "2,2,0") + layer("", "0,1,1") + """
                <objectgroup offsetx="100">
                  <object type="Coin" x="3.6" y="5" width="7" height="8">
                    <properties><property name="value" type="int" value="-9"/></properties>
                  </object>
                  <object gid="2147483650" x="10" y="20" width="2" height="2"/>
                </objectgroup>""")
                .build(TABLE)
                .text("game.prg", """
                PROGRAM game;
                GLOBAL
                    STRUCT level
                        columns; rows; tile_width; tile_height; objects;
                        STRUCT object[1] class; x; y; width; height; tile; value; END
                        STRUCT cell[2] tile; class; END
                    END
                    after = 77;
                BEGIN
                    load("level.dat", OFFSET level);
                    FOR (x = 0; x <= SIZEOF(level); x++) say_int(*(OFFSET level + x)); END
                END""");
        try (TestConsole console = TestConsole.boot(game.path).runToEnd(3)) {
            assertThat(String.join(" ", console.said()))
                    .isEqualTo("3 1 2 2 2 " + "2 104 5 7 8 0 -9 " + "1 110 18 2 2 2 0 " + "2 1 1 1 1 0 " + "77");
        }
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void aClassThatIsNotListedIsReported() {
        map(1, "<objectgroup><object type='coim'/></objectgroup>").build(TABLE);
        assertThat(game.warnings).singleElement().asString().contains("maps/level.tmx", "[coim]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            orthogonal'     | isometric'                     |               | its orientation is isometric
            <map            | <map infinite='1'              |               | it is infinite
            <!DOCTYPE       | {                              |               | save it from Tiled as TMX
            'csv'           | 'base64' compression='zstd'    |               | choose CSV
            >1,2<           | >1<                            |               | does not have the map's 2 cells
            >1,2<           | >1,3<                          |               | it uses tile 3, which none of its tilesets has
            tiles.tsx       | ../../tiles.tsx                |               | is not inside the cartridge's folder
            tiles.tsx       | C:/art/tiles.tsx               |               | is not inside the cartridge's folder
            <object/>       | <object template='a.tx'/>      |               | choose Detach
            <object/>       | <object/><object/><object/>    |               | it has 3 objects, and the table has room for 2
            <object/>       | <object/>                      | max_cells = 1 | raise max_cells
            <object/>       | <object/>                      | layers = sky  | it has no layer named sky
            """)
    void whatCannotBeBuiltSaysHowToChangeIt(String from, String to, String setting, String message) throws IOException {
        Path file = map(2, layer("", "1,2") + "<objectgroup><object/></objectgroup>")
                .path
                .resolve("maps/level.tmx");
        Files.writeString(file, Files.readString(file).replace(from, to));
        assertThatThrownBy(() -> game.build(TABLE + (setting == null ? "" : setting)))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }

    /** The DTD, which old versions of Tiled name, does not exist. */
    private GameFolder map(int columns, String layers) {
        return game.text("maps/level.tmx", """
                <!DOCTYPE map SYSTEM "map.dtd">
                <map orientation='orthogonal' width='%d' height='1' tilewidth='2' tileheight='2'>
                  <tileset firstgid='1' source='tiles.tsx'/>%s
                </map>""".formatted(columns, layers));
    }

    private static String layer(String attributes, String csv) {
        return "<layer " + attributes + "><data encoding='csv'>" + csv + "</data></layer>";
    }
}
