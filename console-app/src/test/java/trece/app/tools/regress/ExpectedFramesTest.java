package trece.app.tools.regress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.app.FileCorruptor;
import trece.app.capture.FrameCopy;
import trece.app.io.TempFolder;

class ExpectedFramesTest {
    /** A picture of incompressible noise, scrolled by the given number of pixels. */
    private static FrameCopy view(int width, int height, int scrolled) {
        byte[] world = new byte[width * height + scrolled];
        new Random(1).nextBytes(world);
        return new FrameCopy(width, height, Arrays.copyOfRange(world, scrolled, world.length), new byte[768]);
    }

    private static Path store(Path folder, List<FrameCopy> pictures) {
        ExpectedFrameStore store = new ExpectedFrameStore();
        pictures.forEach(picture -> store.frame(0, picture));
        store.close();
        store.write(folder.resolve("a.frames"));
        return folder.resolve("a.frames");
    }

    @Test
    void everyPictureComesBackAcrossVideoModes(@TempDir Path folder) {
        List<FrameCopy> pictures = List.of(view(320, 200, 0), view(640, 480, 5), view(16, 16, 0), view(320, 200, 9));
        Path file = store(folder, pictures);
        for (FrameCopy picture : pictures) {
            assertThat(ExpectedFrameStore.find(file, picture.checksum())
                            .orElseThrow()
                            .pixels())
                    .isEqualTo(picture.pixels());
        }
        assertThat(ExpectedFrameStore.find(file, 1234)).isEmpty();
    }

    @Test
    void scrollingCostsLittle(@TempDir Path folder) throws IOException {
        Path file = store(
                folder,
                IntStream.range(0, 20).mapToObj(i -> view(320, 200, 322 * i)).toList());
        assertThat(Files.size(file)).isLessThan(64_000 + 20 * 1500);
    }

    @Property(tries = 300, seed = "13")
    void aDamagedStoreNeverGivesAWrongPicture(@ForAll("stores") byte[] bytes) throws IOException {
        FrameCopy wanted = view(16, 16, 3);
        try (TempFolder temp = TempFolder.create()) {
            assertThat(ExpectedFrameStore.find(Files.write(temp.path().resolve("a"), bytes), wanted.checksum())
                            .orElse(wanted)
                            .pixels())
                    .isEqualTo(wanted.pixels());
        }
    }

    @Provide
    Arbitrary<byte[]> stores() throws IOException {
        try (TempFolder temp = TempFolder.create()) {
            return FileCorruptor.to(Files.readAllBytes(store(temp.path(), List.of(view(16, 16, 0), view(16, 16, 3)))));
        }
    }
}
