package trece.vga.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.imageio.ImageIO;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vga.Bitmap;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.Samples;

class FormatsTest {
    private final List<String> warnings = new ArrayList<>();

    @Property(seed = "13", tries = 60)
    void everyFormatRoundTrips(@ForAll GraphicFormat format, @ForAll long seed) throws FormatException {
        byte[] file = SampleFiles.of(format, new Random(seed));
        assertThat(GraphicFormat.of(file)).isEqualTo(format);
        assertThat(SampleFiles.rewrite(format, file, warnings::add)).isEqualTo(file);
        assertThat(warnings).isEmpty();
        assertThat(PalFile.read(file).channels())
                .isEqualTo(Samples.palette(new Random(seed)).channels());
    }

    @Property(seed = "13", tries = 400)
    void aDamagedFileIsReadOrRefusedWithACause(@ForAll GraphicFormat format, @ForAll long seed) {
        Random random = new Random(seed);
        byte[] file = SampleFiles.damage(SampleFiles.of(format, random), random);
        try {
            assertThat(GraphicFormat.of(SampleFiles.rewrite(format, file, warning -> {})))
                    .isEqualTo(format);
        } catch (FormatException e) {
            assertThat(e).hasMessageStartingWith("it");
        }
    }

    @Property(seed = "13")
    void anEmptyFileIsCalledEmpty(@ForAll GraphicFormat format) {
        assertThatThrownBy(() -> SampleFiles.rewrite(format, new byte[0], warnings::add))
                .hasMessage("it is empty");
    }

    @Test
    void aFileOfAnotherKindIsNamedForWhatItIs() {
        assertThatThrownBy(() -> FpgFile.read(sample(GraphicFormat.MAP), warnings::add))
                .hasMessage("it is a MAP, not an FPG");
    }

    @ParameterizedTest
    @CsvSource({"1, 8, 3, a 24-bit PCX", "1, 1, 4, a 4-bit PCX", "1, 1, 1, a 1-bit PCX", "0, 8, 1, an uncompressed PCX"
    })
    void aPcxOfAnotherDepthIsRefusedWithItsCause(byte coding, byte bits, byte planes, String name) {
        byte[] file = sample(GraphicFormat.PCX);
        file[2] = coding;
        file[3] = bits;
        file[65] = planes;
        assertThatThrownBy(() -> PcxFile.read(file, warnings::add))
                .hasMessageStartingWith("it is " + name)
                .hasMessageContaining("256 colours");
    }

    @ParameterizedTest
    @CsvSource({"jpeg, a JPEG", "gif, a GIF", "bmp, a BMP", "tiff, a TIFF"})
    void anImageInAnotherFormatIsNamed(String format, String name) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB), format, file);
        assertThatThrownBy(() -> PalFile.read(file.toByteArray())).hasMessageStartingWith("it is " + name);
    }

    @Test
    void pixelsPastTheEndAreZeroWithAWarning() throws FormatException {
        Graphic graphic = new Graphic(new Bitmap(2, 2, new byte[] {1, 2, 3, 4}), List.of());
        byte[] file = new MapFile(1, "", new Palette(), graphic).write();
        MapFile cut = MapFile.read(Arrays.copyOf(file, file.length - 1), warnings::add);
        assertThat(cut.graphic().pixels()).containsExactly(1, 2, 3, 0);
        assertThat(warnings).singleElement().asString().contains("cut short");
    }

    @Test
    void aHugeSizeIsRefusedBeforeAnythingIsAllocated() {
        byte[] file = sample(GraphicFormat.MAP);
        Arrays.fill(file, 8, 12, (byte) 0xFF);
        assertThatThrownBy(() -> MapFile.read(file, warnings::add)).hasMessageContaining("65535 by 65535");
    }

    @Test
    void manyLargeImagesInASmallLibraryAreRefusedTogether() {
        ByteWriter fpg = new ByteWriter().signature(GraphicFormat.FPG).palette(new Palette());
        for (int code = 1; code <= 999; code++) {
            fpg.i32(code).i32(64).text("", 44).i32(1024).i32(1024).i32(0);
        }
        assertThatThrownBy(() -> FpgFile.read(fpg.toByteArray(), warnings::add))
                .hasMessage("its images take more than 32 MB");
    }

    @Test
    void aPcxRunGoesOnIntoTheNextRowAndPaddingIsDropped() throws FormatException {
        byte[] header = Arrays.copyOf(new PcxFile(new Palette(), new Bitmap(3, 2)).write(), 128);
        header[66] = 4;
        byte[] file = new ByteWriter()
                .bytes(header)
                .u8(1)
                .u8(192 + 5)
                .u8(200)
                .u8(2)
                .u8(9)
                .u8(12)
                .padTo(134 + 768)
                .toByteArray();
        assertThat(PcxFile.read(file, warnings::add).bitmap().pixels()).containsExactly(1, 200, 200, 200, 200, 2);
        assertThat(warnings).isEmpty();
    }

    private static byte[] sample(GraphicFormat format) {
        return SampleFiles.of(format, new Random(1));
    }
}
