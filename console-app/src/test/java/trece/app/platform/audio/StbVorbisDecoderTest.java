package trece.app.platform.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.testing.TestConsole;
import trece.vm.devices.sound.file.BadSoundException;
import trece.vm.devices.sound.file.OggFile;
import trece.vm.devices.sound.file.OggMusic;
import trece.vm.devices.sound.file.VorbisDecoder;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.devices.sound.mix.MusicPlayback;

/**
 * One file was made by {@code sox -n -r 22050 -c 2 -C 0 two-tones.ogg synth 3 sine 440 sine 660 vol 0.25}, and the other by {@code oggenc --skeleton} from a second of 1000 Hz at a rate of 8000.
 */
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

    /** The second link has another rate and one channel, and its pages are interleaved with those of a Skeleton. */
    @Test
    void chainedStreamsPlayOneAfterAnother() throws Exception {
        ByteArrayOutputStream chain = new ByteArrayOutputStream();
        for (String link : List.of("two-tones.ogg", "skeleton.ogg", "two-tones.ogg")) {
            chain.writeBytes(resource(link));
        }
        List<String> warnings = new ArrayList<>();
        OggFile file = OggFile.read(chain.toByteArray(), StbVorbisDecoder::open, warnings::add);
        MusicPlayback playback = new OggMusic(file, warnings::add).start(false);
        Mixer mixer = new Mixer();
        List<Long> hertz = new ArrayList<>();
        boolean playing = true;
        while (playing) {
            mixer.begin(true);
            playing = playback.play(mixer, Mixer.MAX_FRAMES);
            hertz.add(Math.round(risingCrossings(mixer.finish(Mixer.MAX_FRAMES, 1), 1) * 4 / 20.0) * 20);
        }
        assertThat(warnings).isEmpty();
        assertThat(hertz).hasSize(28);
        assertThat(hertz.subList(0, 12)).containsOnly(660L);
        assertThat(hertz.subList(12, 16)).containsOnly(1000L);
        assertThat(hertz.subList(16, 28)).containsOnly(660L);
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
        return resource("two-tones.ogg");
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = StbVorbisDecoderTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
