package trece.vm.devices.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import trece.vm.Cartridge;
import trece.vm.devices.sound.song.TrackerDialect.Format;

/** A row is six ticks of 20 ms until an effect says otherwise. */
class SongTimingTest {
    private static final Cartridge REPORTER = AudioTestRig.compile("""
            song(load_song("f", 0));
            WHILE (is_playing_song()) say(itoa(get_song_pos()) + ":" + itoa(get_song_line())); FRAME; END""");

    @TempDir
    Path folder;

    /** Each position and row that is reached, and for how many hundredths of a second. */
    private List<String> rowDurations(TestSong song, Format format) {
        AudioTestRig rig = new AudioTestRig(folder, song.as(format), REPORTER);
        rig.listening = false;
        List<String> said = rig.run(300).said;
        List<String> rowDurations = new ArrayList<>();
        for (int from = 0, to = 1; to <= said.size(); to++) {
            if (to == said.size() || !said.get(to).equals(said.get(from))) {
                rowDurations.add(said.get(from) + "x" + (to - from));
                from = to;
            }
        }
        return rowDurations;
    }

    @ParameterizedTest
    @CsvSource({"MOD, F03, FFA, D00", "XM, F03, FFA, D00", "S3M, A03, TFA, C00"})
    void speedAndTempoSetTheLengthOfRows(Format format, String speed3, String tempo250, String stop) {
        assertThat(rowDurations(TestSong.of("", speed3, tempo250, stop), format))
                .containsExactly("0:0x12", "0:1x6", "0:2x3", "0:3x3");
    }

    @ParameterizedTest
    @CsvSource({"MOD, D", "XM, D", "S3M, C"})
    void jumpsAndBreaksSteerTheSongUntilItWouldRepeat(Format format, String breakTo) {
        TestSong song = TestSong.of("B02|" + breakTo + "62").then("B00").orders(0, 1, 1, 1);
        assertThat(rowDurations(song, format)).containsExactly("0:0x12", "2:62x12", "2:63x12", "3:0x12");
    }

    @ParameterizedTest
    @CsvSource({"MOD, E6, EE, D00", "XM, E6, EE, D00", "S3M, SB, SE, C00"})
    void patternLoopsAndDelays(Format format, String loop, String hold, String stop) {
        assertThat(rowDurations(TestSong.of(hold + "2", loop + "0", loop + "1", stop), format))
                .containsExactly("0:0x36", "0:1x12", "0:2x12", "0:1x12", "0:2x12", "0:3x12");
    }

    @Test
    void anS3mSkipsMarkersAndStopsAtItsEndMark() {
        assertThat(rowDurations(TestSong.of("C00").orders(254, 0, 254, 0, 255, 0), Format.S3M))
                .containsExactly("1:0x12", "3:0x12");
    }

    @ParameterizedTest
    @EnumSource
    void aSongThatLoopsStartsAgain(Format format) {
        String statements =
                "song(load_song(\"f\", 1)); pause(64 * 12 + 30); say_int(is_playing_song()); say_int(get_song_line());";
        assertThat(new AudioTestRig(folder, TestSong.of("C-4 1").as(format), statements).run(800).said)
                .containsExactly("1", "2");
    }

    @Test
    void aJumpTakesTheSpeedOfItsTarget() {
        byte[] file =
                TestSong.of("C-4 1").then("F02").then("C-5 1").orders(0, 1, 2).as(Format.XM);
        AudioTestRig rig = new AudioTestRig(folder, file, """
                song(load_song("f", 0)); set_song_pos(2); set_song_pos(3); pause(20);
                say_int(get_song_pos()); say_int(get_song_line());""");
        assertThat(rig.run(21).said).containsExactly("2", "5");
        assertThat(rig.left().hertz()).isCloseTo(2 * 8363.0 / TestSong.CYCLE, withinPercentage(0.2));
    }

    @Test
    void aModOf15SamplesSoundsLikeOneOf31() {
        TestSong song = TestSong.of("C-4 1|E-4 2", "D00").then("G-4 2 .. C20").orders(0, 1);
        AudioTestRig old = new AudioTestRig(folder, song.asSoundtracker(), REPORTER).run(50);
        AudioTestRig usual = new AudioTestRig(folder, song.as(Format.MOD), REPORTER).run(50);
        assertThat(old.warnings).isEmpty();
        assertThat(old.left().samples()).isEqualTo(usual.left().samples());
    }

    @Test
    void aFileOfAnotherKindLoadsWithAWarningAndIsSilent() {
        AudioTestRig rig = new AudioTestRig(folder, TestSounds.raw(), REPORTER).run(50);
        assertThat(rig.said).hasSize(50);
        assertThat(rig.left().peak()).isZero();
        assertThat(rig.warnings)
                .containsExactly("f: it is not a MOD, S3M, XM or Ogg Vorbis file, so it will be silent");
    }
}
