package trece.vm.devices.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vga.Bitmap;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.SystemAssets;
import trece.vga.format.MapFile;
import trece.vga.format.PalFile;
import trece.vga.format.PngFile;
import trece.vm.TestRig;
import trece.vm.host.RuntimeFault;

class LoadingTest {
    @TempDir
    Path folder;

    @Test
    void anIndexedPngKeepsItsIndexesAndChoosesThePalette() throws IOException {
        Palette palette = new Palette();
        palette.set(200, 1, 2, 3);
        palette.set(255, 63, 63, 63);
        Files.write(folder.resolve("a.png"), PngFile.write(new Bitmap(2, 1, new byte[] {0, (byte) 200}), palette));
        TestRig rig = run("say_int(map_get_pixel(0, load_map(\"a.png\"), 1, 0)); say_int(find_color(1, 2, 3));");
        assertThat(rig.said()).containsExactly("200", "200");
    }

    @Test
    void aTrueColourPngIsReducedToThePaletteInUse() throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 0x20E040);
        ImageIO.write(image, "png", folder.resolve("a.png").toFile());
        TestRig rig = run("set_color(77, 8, 56, 16); say_int(map_get_pixel(0, load_map(\"a.png\"), 0, 0));");
        assertThat(rig.said()).containsExactly("77");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            load_map("blue.png"); load_map("red.png"); load_map("red.png"); | red.png: its palette is not that of blue.png
            load_map("blue.png"); load_map("red.map");                      | red.map: its palette is not that of blue.png
            load_map("red.map"); load_map("blue.png");                      | blue.png: its palette is not the one in use
            load_map("blue.png"); load_map("rgb.png");                      | rgb.png: the palette in use lacks
            load_map("rgb.png"); load_map("blue.png");                      | rgb.png: it was loaded before blue.png
            load_map("rgb.png"); load_pal("red.map");                       | rgb.png: it was loaded before red.map
            """)
    void aPngThatShowsInOtherColoursIsReportedOnce(String statements, String warning) throws IOException {
        writeRedAndBlue();
        assertThat(run(statements).warnings()).singleElement().asString().startsWith(warning);
    }

    @Test
    void picturesThatKeepTheirColoursAreNotReported() throws IOException {
        writeRedAndBlue();
        assertThat(run("load_map('red.png'); load_map('red.map'); load_map('rgb.png');")
                        .warnings())
                .isEmpty();
        assertThat(run("load_map('rgb.png'); load_map('rgb.png');").warnings()).isEmpty();
    }

    @Test
    void aForcedPaletteRemapsAPngWhoseLastColoursAreTheSame() throws IOException {
        writeRedAndBlue();
        TestRig rig = run("force_pal('blue.png'); say_int(map_get_pixel(0, load_map('red.png'), 0, 0));");
        assertThat(rig.said()).containsExactly("3");
    }

    /** Pictures of one pixel, with index 1. Blue's palette has white at 2, and a dark red at 3. */
    private void writeRedAndBlue() throws IOException {
        Graphic pixel = new Graphic(new Bitmap(1, 1, new byte[] {1}), List.of());
        Palette palette = new Palette();
        palette.set(1, 63, 0, 0);
        palette.set(2, 63, 63, 63);
        Files.write(folder.resolve("red.png"), PngFile.write(pixel, palette));
        Files.write(folder.resolve("red.map"), new MapFile(1, "", palette, pixel).write());
        palette.set(1, 0, 0, 63);
        palette.set(3, 30, 0, 0);
        Files.write(folder.resolve("blue.png"), PngFile.write(pixel, palette));
        BufferedImage red = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
        red.setRGB(0, 0, 0xFF0000);
        ImageIO.write(red, "png", folder.resolve("rgb.png").toFile());
    }

    @Test
    void divsOwnPalettesFallBackToTheSystemPaletteWithOneWarning() {
        TestRig rig =
                run("set_color(1, 9, 9, 9); say_int(load_pal(\"pal\\DIV2.PAL\")); say_int(force_pal(\"div.pal\"));");
        assertThat(rig.said()).containsExactly("1", "1");
        assertThat(rig.warnings()).singleElement().asString().contains("DIV2.PAL", "system palette");
        assertThat(rig.console().machine().video().basePalette())
                .isEqualTo(SystemAssets.palette().channels());
        assertThat(run("load_pal(\"mydiv.pal\");").fault().number()).isEqualTo(102);
    }

    @Test
    void anErrorNamesTheFileAndTheCause() throws IOException {
        Files.write(folder.resolve("ships.fpg"), PalFile.write(new Palette()));
        assertThat(run("load_fpg(\"ships.fpg\");").fault().message()).endsWith("ships.fpg: it is a PAL, not an FPG");
    }

    @Test
    void aFileThatIsCutShortLoadsWithAWarningThatNamesIt() throws IOException {
        byte[] file = new MapFile(1, "", new Palette(), new Graphic(new Bitmap(9, 9), List.of())).write();
        Files.write(folder.resolve("cut.map"), Arrays.copyOf(file, file.length - 5));
        TestRig rig = run("say_int(load_map(\"cut.map\"));");
        assertThat(rig.said()).containsExactly("1000");
        assertThat(rig.warnings()).singleElement().asString().startsWith("cut.map: it is cut short");
    }

    @Test
    void graphicsHaveALimitThatCountsThoseOnlyAScrollStillHolds() {
        TestRig rig = run("""
                start_scroll(0, 0, new_map(5000, 6000, 0, 0, 1), 0, 0, 0);
                unload_map(1000);
                ignore_error(100);
                say_int(new_map(5000, 6000, 0, 0, 1));
                stop_scroll(0);
                say_int(new_map(5000, 6000, 0, 0, 1));
                """);
        assertThat(rig.said()).containsExactly("0", "1000");
        assertThat(run("new_map(32768, 32768, 0, 0, 0);").fault().message()).contains("1048576 KB", "32 MB");
    }

    @Test
    void aTextOutsideMemoryIsReportedAtTheCall() {
        RuntimeFault fault = run("write_int(0, 0, 0, 0, -7);").fault();
        assertThat(fault.number()).isEqualTo(201);
        assertThat(fault.callers()).isNotEmpty();
    }

    private TestRig run(String statements) {
        return TestRig.boot("PROGRAM test; BEGIN " + statements + " END", folder)
                .run(2);
    }
}
