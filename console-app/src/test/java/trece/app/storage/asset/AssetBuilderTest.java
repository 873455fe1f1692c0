package trece.app.storage.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.app.io.UserError;
import trece.app.tools.scaffold.NewCommand;
import trece.vga.Bitmap;
import trece.vga.Palette;
import trece.vga.SystemAssets;
import trece.vga.format.FntFile;
import trece.vga.format.FpgFile;
import trece.vga.format.PalFile;
import trece.vga.format.PngFile;
import trece.vm.core.text.Cp850;

class AssetBuilderTest {
    private static final String SHIP = "[ship.map]\nfrom = ship.png\n";
    private static final FileTime LONG_AGO = FileTime.fromMillis(0);

    private GameFolder game;

    @BeforeEach
    void drawAShip(@TempDir Path folder) throws IOException {
        game = new GameFolder(folder).png("ship.png", "r.");
        try (InputStream font = NewCommand.class.getResourceAsStream("platformer/art/pixel.ttf")) {
            Files.copy(font, folder.resolve("pixel.ttf"));
        }
    }

    @Test
    void picturesSheetsAndFoldersMakeOneFpg() throws IOException {
        game.png("art/5-rock.png", "w")
                .png("art/10-run.png", "r.gb")
                .text("art/asset.txt", "[10-run.png]\ncell = 1x1\npoints = 0,1")
                .png("tiles.png", "gg", "bb")
                .png("70-boss.png", "b")
                .build("""
                        [Data/All.fpg]
                        from = ART
                        from = ship.png
                        points = 1,0
                        from = .\\tiles.png
                        cell = 2x1
                        first = 50
                        from = 70-boss.png
                        """);
        FpgFile fpg = game.read("data/all.fpg").fpg();
        assertThat(fpg.entries())
                .extracting(entry -> entry.code() + " " + GameFolder.rowsOf(entry.graphic(), fpg.palette())
                        + MetadataValues.fromPoints(entry.graphic().points()))
                .containsExactly(
                        "5 [w]", "10 [r]0,1", "12 [g]0,1", "13 [b]0,1", "14 [r.]1,0", "50 [gg]", "51 [bb]", "70 [b]");
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void everyFileHasTheSamePaletteWithAllColoursAndSomeToSpare() throws IOException {
        game.png("letters.png", "g.", "g.").png("sky.png", "b").build(SHIP + """
                [game.pal]
                [sky.fpg]
                from = sky.png
                [a.fnt]
                from = letters.png
                cell = 2x2
                first = 65
                """);
        Palette palette = game.read("game.pal").palette();
        for (String name : List.of("ship.map", "sky.fpg", "a.fnt")) {
            assertThat(game.read(name).palette().channels()).isEqualTo(palette.channels());
        }
        assertThat(game.rowsOf("ship.map")).containsExactly("r.");
        assertThat(GameFolder.rowsOf(game.read("a.fnt").fnt().font().glyph('A').bitmap(), palette))
                .containsExactly("g.", "g.");
        assertThat(palette.distance(palette.nearest(GameFolder.WHITE), GameFolder.WHITE))
                .isLessThan(30);
    }

    @Test
    void noBreakSpacesAreBlanks() {
        assertThat(game.build(SHIP.replace(' ', '\u00A0')).rowsOf("ship.map")).containsExactly("r.");
    }

    @Test
    void aGivenPaletteIsKept() throws IOException {
        game.build(SHIP + "[game.pal]\nfrom = system");
        assertThat(game.read("ship.map").palette().channels())
                .isEqualTo(SystemAssets.palette().channels());

        Palette own = new Palette();
        own.set(77, 63, 0, 0);
        Files.write(game.path.resolve("colours.png"), PngFile.write(new Bitmap(1, 1), own));
        game.build(SHIP + "[game.pal]\nfrom = colours.png");
        assertThat(game.read("ship.map").map().graphic().get(0, 0)).isEqualTo(77);
    }

    @Test
    void aPixelFontAtItsOwnSizeIsExactAndCanHaveAnOutline() {
        game.build("""
                [a.fnt]
                from = pixel.ttf
                size = 8
                [b.fnt]
                from = pixel.ttf
                size = 8
                colour = #ff0000
                outline = 0000FF
                """);
        FntFile plain = game.read("a.fnt").fnt();
        assertThat(GameFolder.rowsOf(plain.font().glyph('T').bitmap(), plain.palette()))
                .containsExactly("wwwww.", "..w...", "..w...", "..w...", "..w...", "..w...", "..w...");
        assertThat(plain.font().advance(' ')).isEqualTo(3);
        assertThat(plain.font().glyph('.').yOffset())
                .isGreaterThan(plain.font().glyph('T').yOffset() + 4);
        assertThat(plain.font().glyph(Cp850.encode("ñ")[0]).bitmap().width()).isPositive();
        assertThat(GameFolder.rowsOf(game.read("b.fnt").fnt().font().glyph('T').bitmap(), plain.palette()))
                .startsWith("bbbbbbb", "brrrrrb", "bbbrbbb", "..brb..")
                .endsWith("..bbb..");
    }

    @Test
    void anUnchangedFolderIsNotBuiltEvenIfItsDatesChange() throws IOException {
        Path stamp = game.build(SHIP).path.resolve(BuildStamp.FILE_NAME);
        Files.setLastModifiedTime(stamp, LONG_AGO);
        game.png("ship.png", "r.").build("title = Other\r\n\r\n# The ship\r\n" + SHIP);
        assertThat(Files.getLastModifiedTime(stamp)).isEqualTo(LONG_AGO);
    }

    @Test
    void eachKindOfChangeIsBuiltAndOnlyFilesThatDifferAreWritten() throws IOException {
        game.png("art/1.png", "rg").build(SHIP + "[art.fpg]\nfrom = art");
        Path fpg = game.path.resolve("art.fpg");
        Files.setLastModifiedTime(fpg, LONG_AGO);
        assertThat(game.png("ship.png", ".r").build().rowsOf("ship.map")).containsExactly(".r");
        assertThat(Files.getLastModifiedTime(fpg)).isEqualTo(LONG_AGO);

        assertThat(game.png("art/9.png", "g").build().read("art.fpg").fpg().entries())
                .hasSize(2);
        assertThat(game.text("art/asset.txt", "[1.png]\ncell = 1x1")
                        .build()
                        .read("art.fpg")
                        .fpg()
                        .entries())
                .hasSize(3);
        Files.delete(fpg);
        assertThat(game.build().path.resolve("art.fpg")).exists();
        assertThat(game.build(SHIP + "points = 1,0")
                        .read("ship.map")
                        .map()
                        .graphic()
                        .points())
                .hasSize(1);
        assertThat(game.warnings).isEmpty();
    }

    @Test
    void aFileThatSomeoneElseWroteIsKeptAsABackup() {
        game.text("SHIP.MAP", "made in DIV")
                .build(SHIP)
                .text("SHIP.MAP", "edited")
                .build();
        assertThat(game.rowsOf("SHIP.MAP")).containsExactly("r.");
        assertThat(game.path.resolve("SHIP.MAP.1.bak")).hasContent("made in DIV");
        assertThat(game.path.resolve("SHIP.MAP.2.bak")).hasContent("edited");
        assertThat(game.warnings).hasSize(2).allMatch(warning -> warning.endsWith(".bak"));
    }

    @Test
    void anErrorLeavesEveryFileAsItWas() throws IOException {
        game.build(SHIP).png("ship.png", "gg");
        assertThatThrownBy(() -> game.build(SHIP + "[b.fnt]\nfrom = pixel.ttf")).isInstanceOf(UserError.class);
        assertThat(game.rowsOf("ship.map")).containsExactly("r.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            [a.png]                                          | :1: a heading names a file to build
            [../a.map]                                       | :1: '../a.map' is not inside
            [a.map]                                          | :1: a.map needs a line such as
            [a.map];from = ship.png;[A.MAP]                  | :3: a.map is given twice
            [a.pal];[b.pal]                                  | :2: all files share one palette
            [a.map];from = ship.png;title = Game             | :3: under [a.map], write KEY = VALUE
            [a.map];points = 1,1                             | :2: write the from line first
            [a.map];from = ship.png;from = ship.png          | :3: only an FPG has more than one
            [a.map];from = shop.png                          | :2: shop.png: the cartridge's folder has no shop.png
            [a.map];from = ../ship.png                       | :2: ../ship.png: '../ship.png' is not inside
            [a.map];from = ship.png;size = 8                 | :3: here ship.png takes only [points]
            [a.map];from = game.prg                          | game.prg: it does not start like a PNG
            [a.fpg];from = ship.png;cell = 3x1               | :2: ship.png: it is 2x1, which cells of 3x1 do not fill
            [a.fpg];from = ship.png;from = ship.png;first = 1 | :3: ship.png: it would get the code 1, which is not free
            [a.fnt];from = pixel.ttf                         | :2: pixel.ttf: give its size in pixels
            [a.fnt];from = pixel.ttf;size = 8;colour = red   | :4: write a colour as #RRGGBB
            [a.fnt];from = cut.ttf;size = 8                  | :2: cut.ttf: it is not a TrueType or OpenType font
            [a.dat];from = ship.png                          | :2: ship.png: a table is built from a Tiled map
            [old.pal];from = old.pal                         | :1: old.pal is also a source
            """)
    void aMistakeIsReportedAtItsLine(String lines, String message) throws IOException {
        Files.write(
                game.path.resolve("cut.ttf"), Arrays.copyOf(Files.readAllBytes(game.path.resolve("pixel.ttf")), 900));
        Files.write(game.path.resolve("old.pal"), PalFile.write(new Palette()));
        assertThatThrownBy(() -> game.build(lines.replace(';', '\n')))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }
}
