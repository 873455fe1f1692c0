package trece.app.tools.asset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.app.io.UserError;
import trece.app.storage.asset.PixelSize;
import trece.vga.Font;
import trece.vga.Palette;
import trece.vga.Point;
import trece.vga.SystemAssets;
import trece.vga.format.FntFile;
import trece.vga.format.FpgFile;
import trece.vga.format.MapFile;

class AssetCommandTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLACK = 0xFF000000;

    @TempDir
    Path folder;

    private AssetTestRig studio;

    @BeforeEach
    void writeSamples() throws IOException {
        studio = new AssetTestRig(folder);
    }

    @ParameterizedTest
    @CsvSource({"a.fpg, out", "a.map, out.png", "a.fnt, out.png", "a.pal, out.png"})
    void aRoundTripGivesTheSameBytes(String file, String pictures) {
        studio.run("convert " + file + " " + pictures);
        studio.run("convert " + pictures + " again-" + file);

        assertThat(folder.resolve("again-" + file)).hasSameBinaryContentAs(folder.resolve(file));
    }

    @Test
    void listShowsCodesSizesAndPoints() {
        assertThat(studio.run("list a.fpg a.fnt a.pal"))
                .containsPattern("FPG, 4 graphics\\R +7 +5x3 +nave ñ 100% +points 2,1 - -300,9")
                .contains("FNT, 2 characters", "Ag", "PAL, 256 colours");
    }

    @Test
    void aFolderFollowsTheArtistsChanges() throws Exception {
        studio.run("convert a.fpg out");
        Files.delete(folder.resolve("out/007-2.png"));
        paint("out/007.png", 9, 9, (x, y) -> RED);
        paint("out/12-New.PNG", 4, 2, (x, y) -> RED);

        assertThat(studio.run("convert out b.fpg")).contains("warning", "007-2.png");
        FpgFile library = FpgFile.read(bytes("b.fpg"), warning -> {});
        assertThat(library.entries())
                .extracting(FpgFile.Entry::code, entry -> entry.graphic().width())
                .containsExactly(tuple(7, 9), tuple(2, 300), tuple(999, 0), tuple(12, 4));
        assertThat(library.entries().get(0).graphic().points()).startsWith(new Point(2, 1));
        assertThat(library.palette().channels())
                .isEqualTo(AssetTestRig.palette().channels());
    }

    @Test
    void fewColoursAreKeptAndBlackStaysOpaque() throws Exception {
        paint("few.png", 3, 1, (x, y) -> new int[] {0, BLACK, RED}[x]);
        MapFile map = map("few.png", "");

        assertThat(map.graphic().pixels()).containsExactly(0, 1, 2);
        assertThat(Palette.argb(map.palette().channels(), 1)).isEqualTo(BLACK);
        assertThat(Palette.argb(map.palette().channels(), 2)).isEqualTo(RED);
    }

    @Test
    void manyColoursAreReducedEvenly() throws Exception {
        paint("many.png", 64, 64, (x, y) -> BLACK | x << 18 | y << 10);
        MapFile map = map("many.png", "");

        for (int y = 0; y < 64; y++) {
            for (int x = 0; x < 64; x++) {
                assertThat(map.palette().distance(map.graphic().get(x, y), x, y, 0))
                        .isLessThanOrEqualTo(20);
            }
        }
    }

    @Test
    void aGivenPaletteIsUsed() throws Exception {
        paint("red.png", 1, 1, (x, y) -> RED);
        MapFile map = map("red.png", " --palette=system");

        assertThat(map.palette().channels()).isEqualTo(SystemAssets.palette().channels());
        assertThat(map.graphic().get(0, 0)).isEqualTo(SystemAssets.palette().nearest(63, 0, 0, 0));
    }

    @Test
    void aSheetIsCutIntoGraphicsOrCharacters() throws Exception {
        paint("sheet.png", 24, 8, (x, y) -> x / 8 != 1 && x % 8 < 3 && y >= 2 ? RED : 0);
        studio.run("convert sheet.png b.fpg --cell=8x8");
        studio.run("convert sheet.png b.fnt --cell=8x8 --first=65");

        assertThat(FpgFile.read(bytes("b.fpg"), warning -> {}).entries())
                .extracting(FpgFile.Entry::code)
                .containsExactly(1, 3);
        Font font = FntFile.read(bytes("b.fnt"), warning -> {}).font();
        assertThat(PixelSize.of(font.glyph('C').bitmap())).isEqualTo(new PixelSize(4, 6));
        assertThat(font.glyph('C').yOffset()).isEqualTo(2);
        assertThat(font.glyph('B').bitmap().width()).isZero();
    }

    @Test
    void picturesAreReplacedOnlyByForce() throws IOException {
        Files.writeString(folder.resolve("out.png"), "my work");

        assertThatThrownBy(() -> studio.run("convert a.map out.png")).hasMessageContaining("--force");
        assertThat(folder.resolve("out.png")).hasContent("my work");
        assertThat(folder.resolve("out.asset.txt")).doesNotExist();
        studio.run("convert a.map out.png --force");
        assertThat(studio.run("list out.png")).contains("5x3, indexed");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            convert absent.png b.map              | absent.png: no such file
            list art/asset.txt                    | asset.txt: it has no sector, so it is not a world
            convert a.fpg b.png                   | name a folder
            convert a.map b.gif                   | must end in .png or .pal
            convert art/ship.png b.gif            | must end in .fpg
            convert art b.fpg                     | ship.png has no code
            convert art b.map                     | name one picture
            convert art/ship.png b.fpg --cell=2x2 | do not fill
            convert art/ship.png b.fnt            | --cell
            convert art/ship.png b.map            | ship.asset.txt:2: points
            """)
    void aMistakeIsExplained(String command, String words) throws IOException {
        Files.createDirectory(folder.resolve("art"));
        paint("art/ship.png", 3, 3, (x, y) -> RED);
        Files.writeString(folder.resolve("art/asset.txt"), "format = 1\n");
        Files.writeString(folder.resolve("art/ship.asset.txt"), "# notes\npoints = 1\n");

        assertThatThrownBy(() -> studio.run(command))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(words);
    }

    private MapFile map(String picture, String options) throws Exception {
        studio.run("convert " + picture + " b.map" + options);
        return MapFile.read(bytes("b.map"), warning -> {});
    }

    private byte[] bytes(String name) throws IOException {
        return Files.readAllBytes(folder.resolve(name));
    }

    private void paint(String name, int width, int height, IntBinaryOperator argb) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                image.setRGB(x, y, argb.applyAsInt(x, y));
            }
        }
        ImageIO.write(image, "png", folder.resolve(name).toFile());
    }
}
