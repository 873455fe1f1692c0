package trece.app.platform.audio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.UnsupportedAudioFileException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WavWriterTest {
    @Test
    void theFileIsAValidWavEvenBeforeItIsClosed(@TempDir Path folder)
            throws IOException, UnsupportedAudioFileException {
        Path file = Files.write(folder.resolve("mix.wav"), new byte[1000]);
        try (WavWriter writer = WavWriter.create(file)) {
            writer.play(new short[] {1, -2, 99, 99}, 1);
            writer.play(new short[] {0x1234, 0}, 1);
            try (AudioInputStream in = AudioSystem.getAudioInputStream(file.toFile())) {
                assertThat(in.getFormat().matches(new AudioFormat(44_100, 16, 2, true, false)))
                        .isTrue();
                assertThat(in.readAllBytes()).containsExactly(1, 0, -2, -1, 0x34, 0x12, 0, 0);
            }
        }
        assertThat(file).hasSize(44 + 8);
    }
}
