package trece.app.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trece.vm.host.Picture;

class GifRecorderTest {
    @TempDir
    Path folder;

    /** What a viewer shows, and for how many hundredths of a second. */
    private record Shown(BufferedImage image, int hundredths) {}

    /** Black, with one dot on its top row, whose red is at this 6-bit level. */
    private record Dot(int width, int height, int x, int red) implements Picture {
        @Override
        public byte[] pixels() {
            byte[] pixels = new byte[width * height];
            pixels[Math.max(0, x)] = (byte) (x < 0 ? 0 : 200);
            return pixels;
        }

        @Override
        public byte[] palette() {
            byte[] palette = new byte[768];
            palette[3 * 200] = (byte) red;
            return palette;
        }
    }

    private List<Shown> record(int fps, List<Dot> frames) throws IOException {
        Path file = folder.resolve("run.gif");
        try (GifRecorder recorder = GifRecorder.create(file)) {
            frames.forEach(frame -> recorder.add(frame, fps));
        }
        ImageReader reader = ImageIO.getImageReadersByFormatName("gif").next();
        try (ImageInputStream in = ImageIO.createImageInputStream(file.toFile())) {
            reader.setInput(in);
            return view(reader);
        }
    }

    private static List<Shown> view(ImageReader reader) throws IOException {
        List<Shown> shown = new ArrayList<>();
        for (int i = 0; i < reader.getNumImages(true); i++) {
            BufferedImage canvas =
                    new BufferedImage(reader.getWidth(0), reader.getHeight(0), BufferedImage.TYPE_INT_RGB);
            if (i > 0) {
                canvas.setData(shown.get(i - 1).image().getRaster());
            }
            IIOMetadataNode tree =
                    (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
            BufferedImage part = reader.read(i);
            int width = part.getWidth();
            int[] colours = part.getRGB(0, 0, width, part.getHeight(), null, 0, width);
            int left = number(tree, "ImageDescriptor", "imageLeftPosition");
            canvas.setRGB(
                    left,
                    number(tree, "ImageDescriptor", "imageTopPosition"),
                    width,
                    part.getHeight(),
                    colours,
                    0,
                    width);
            shown.add(new Shown(canvas, number(tree, "GraphicControlExtension", "delayTime")));
        }
        return shown;
    }

    private static int number(IIOMetadataNode tree, String node, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) tree.getElementsByTagName(node).item(0)).getAttribute(attribute));
    }

    @ParameterizedTest
    @ValueSource(ints = {18, 24, 60})
    void eachFrameIsShownAtItsRealTime(int fps) throws IOException {
        List<Dot> frames = new ArrayList<>();
        while (frames.size() < fps) {
            frames.add(new Dot(64, 16, frames.size(), 63));
        }
        int now = 0;
        for (Shown shown : record(fps, frames)) {
            int frame = Math.round(now * fps / 100f);
            int[] row = new int[64];
            Arrays.setAll(row, x -> x == frame ? 0xFFFF0000 : 0xFF000000);
            assertThat(shown.image().getRGB(0, 0, 64, 1, null, 0, 64)).isEqualTo(row);
            assertThat(shown.hundredths()).isBetween(2, 6);
            now += shown.hundredths();
        }
        assertThat(now).isEqualTo(100);
    }

    @Test
    void aFadeIsKeptAndAStillPictureIsStoredOnce() throws IOException {
        Dot full = new Dot(16, 16, 3, 63);
        List<Shown> shown = record(25, List.of(new Dot(16, 16, 3, 0), new Dot(16, 16, 3, 32), full, full, full));
        assertThat(shown)
                .extracting(each -> each.image().getRGB(3, 0) >> 16 & 0xFF)
                .containsExactly(0, 130, 255);
        assertThat(shown).extracting(Shown::hundredths).containsExactly(4, 4, 12);
    }

    @Test
    void theLargestModeThatShowsSomethingSetsTheSize() throws IOException {
        List<Shown> shown =
                record(25, List.of(new Dot(320, 200, -1, 0), new Dot(16, 16, 3, 63), new Dot(32, 48, 0, 63)));
        BufferedImage stretched = shown.get(1).image();
        assertThat(List.of(stretched.getWidth(), stretched.getHeight())).containsExactly(32, 48);
        assertThat(stretched.getRGB(7, 2)).isEqualTo(0xFFFF0000);
        assertThat(stretched.getRGB(8, 2)).isEqualTo(0xFF000000);
    }

    @Test
    void aRecordingWithoutFramesLeavesNoFile() {
        assertThatThrownBy(() -> record(24, List.of())).hasMessage("no frame was shown");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void theFileGrowsWhileFramesArrive() throws IOException {
        Path file = folder.resolve("run.gif");
        try (GifRecorder recorder = GifRecorder.create(file)) {
            for (int x = 0; x < 60; x++) {
                recorder.add(new Dot(1024, 768, x, 63), 25);
            }
            assertThat(file).isNotEmptyFile();
        }
    }
}
