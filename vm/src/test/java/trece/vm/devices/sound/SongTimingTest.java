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
    private static final Cartridge REPORTER = Listener.compile("""
            song(load_song("f", 0));
            WHILE (is_playing_song()) say(itoa(get_song_pos()) + ":" + itoa(get_song_line())); FRAME; END""");

    @TempDir
    Path folder;

    /** Each place and row that is reached, and for how many hundredths of a second. */
    private List<String> stays(TestSong song, Format format) {
        Listener listener = new Listener(folder, song.as(format), REPORTER);
        listener.listening = false;
        List<String> said = listener.run(300).said;
        List<String> stays = new ArrayList<>();
        for (int from = 0, to = 1; to <= said.size(); to++) {
            if (to == said.size() || !said.get(to).equals(said.get(from))) {
                stays.add(said.get(from) + "x" + (to - from));
                from = to;
            }
        }
        return stays;
    }

    @ParameterizedTest
    @CsvSource({"MOD, F03, FFA, D00", "XM, F03, FFA, D00", "S3M, A03, TFA, C00"})
    void speedAndTempoSetTheLengthOfRows(Format format, String speed3, String tempo250, String stop) {
        assertThat(stays(TestSong.of("", speed3, tempo250, stop), format))
                .containsExactly("0:0x12", "0:1x6", "0:2x3", "0:3x3");
    }

    @ParameterizedTest
    @CsvSource({"MOD, D", "XM, D", "S3M, C"})
    void jumpsAndBreaksSteerTheSongUntilItWouldRepeat(Format format, String breakTo) {
        TestSong song = TestSong.of("B02|" + breakTo + "62").then("B00").orders(0, 1, 1, 1);
        assertThat(stays(song, format)).containsExactly("0:0x12", "2:62x12", "2:63x12", "3:0x12");
    }

    @ParameterizedTest
    @CsvSource({"MOD, E6, EE, D00", "XM, E6, EE, D00", "S3M, SB, SE, C00"})
    void rowsRepeatAndHold(Format format, String loop, String hold, String stop) {
        assertThat(stays(TestSong.of(hold + "2", loop + "0", loop + "1", stop), format))
                .containsExactly("0:0x36", "0:1x12", "0:2x12", "0:1x12", "0:2x12", "0:3x12");
    }

    @Test
    void anS3mSkipsMarkersAndStopsAtItsEndMark() {
        assertThat(stays(TestSong.of("C00").orders(254, 0, 254, 0, 255, 0), Format.S3M))
                .containsExactly("1:0x12", "3:0x12");
    }

    @ParameterizedTest
    @EnumSource
    void aSongThatLoopsStartsAgain(Format format) {
        String statements =
                "song(load_song(\"f\", 1)); pause(64 * 12 + 30); say_int(is_playing_song()); say_int(get_song_line());";
        assertThat(new Listener(folder, TestSong.of("C-4 1").as(format), statements).run(800).said)
                .containsExactly("1", "2");
    }

    @Test
    void aJumpTakesUpThePaceOfThePlaceThatItGoesTo() {
        byte[] file =
                TestSong.of("C-4 1").then("F02").then("C-5 1").orders(0, 1, 2).as(Format.XM);
        Listener listener = new Listener(folder, file, """
                song(load_song("f", 0)); set_song_pos(2); set_song_pos(3); pause(20);
                say_int(get_song_pos()); say_int(get_song_line());""");
        assertThat(listener.run(21).said).containsExactly("2", "5");
        assertThat(listener.left().hertz()).isCloseTo(2 * 8363.0 / TestSong.CYCLE, withinPercentage(0.2));
    }

    @Test
    void aModOf15SamplesSoundsLikeOneOf31() {
        TestSong song = TestSong.of("C-4 1|E-4 2", "D00").then("G-4 2 .. C20").orders(0, 1);
        Listener old = new Listener(folder, song.asSoundtracker(), REPORTER).run(50);
        Listener usual = new Listener(folder, song.as(Format.MOD), REPORTER).run(50);
        assertThat(old.warnings).isEmpty();
        assertThat(old.left().points()).isEqualTo(usual.left().points());
    }

    @Test
    void aFileOfAnotherKindLoadsWithAWarningAndIsSilent() {
        Listener listener = new Listener(folder, TestSounds.raw(), REPORTER).run(50);
        assertThat(listener.said).hasSize(50);
        assertThat(listener.left().peak()).isZero();
        assertThat(listener.warnings)
                .containsExactly("f: it is not a MOD, S3M, XM or Ogg Vorbis file, so it will be silent");
    }
}
