package trece.app.platform.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.testing.TestConsole;
import trece.vm.devices.sound.file.BadSoundException;
import trece.vm.devices.sound.file.VorbisDecoder;

/** The file was made by {@code sox -n -r 22050 -c 2 -C 0 two-tones.ogg synth 3 sine 440 sine 660 vol 0.25}. */
class StbVorbisDecoderTest {
    private static final int RATE = 22_050;

    @Test
    void decodesEachChannelAtItsPitchAndLevel() throws Exception {
        short[] second = decode(open(), RATE, RATE);
        assertThat(risingCrossings(second, 0)).isCloseTo(440, within(1L));
        assertThat(risingCrossings(second, 1)).isCloseTo(660, within(1L));
        assertThat(IntStream.range(0, second.length).map(i -> second[i]).max().orElseThrow())
                .isCloseTo(8192, withinPercentage(10));
    }

    @Test
    void aSeekGivesTheSamplesOfAStraightDecodeAndTheEndIsSilent() throws Exception {
        VorbisDecoder decoder = open();
        short[] whole = decode(decoder, 0, 4 * RATE);
        for (int from : new int[] {40_001, 777, 0}) {
            assertThat(decode(decoder, from, 500)).isEqualTo(Arrays.copyOfRange(whole, 2 * from, 2 * from + 1000));
        }
        assertThat(Arrays.copyOfRange(whole, 2 * 3 * RATE, whole.length)).containsOnly(0);
    }

    @Test
    void aTestConsoleHasTheDecoder(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("a.ogg"), file());
        Path program = Files.writeString(
                folder.resolve("a.prg"), "PROGRAM a; BEGIN say_int(sound(load_wav('a.ogg', 0), 256, 256)); END");
        try (TestConsole console = TestConsole.boot(program).runToEnd(5)) {
            assertThat(console.said()).containsExactly("16");
            assertThat(console.warnings()).isEmpty();
        }
    }

    private static long risingCrossings(short[] stereo, int channel) {
        return IntStream.range(1, stereo.length / 2)
                .filter(i -> stereo[2 * i - 2 + channel] < 0 && stereo[2 * i + channel] >= 0)
                .count();
    }

    private static short[] decode(VorbisDecoder decoder, int from, int frames) {
        short[] stereo = new short[2 * frames];
        decoder.decode(from, stereo, 0, frames);
        return stereo;
    }

    private static VorbisDecoder open() throws IOException, BadSoundException {
        byte[] file = file();
        return StbVorbisDecoder.open(ByteBuffer.wrap(file), file.length, 2);
    }

    private static byte[] file() throws IOException {
        try (InputStream in = StbVorbisDecoderTest.class.getResourceAsStream("two-tones.ogg")) {
            return in.readAllBytes();
        }
    }
}
