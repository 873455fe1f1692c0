package trece.vm.devices.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vm.devices.sound.song.TrackerDialect.Format;

/** Files as real tools save them. */
class SoundFormatsTest {
    private static final String PLAY =
            "c = sound(load_wav(\"f\", 0), 256, 256); WHILE (is_playing_sound(c)) i++; FRAME; END say_int(i);";
    private static final int BLOCK_ALIGN = 44;
    private static final int DATA_SIZE = 52;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"16, 1, 1", "16, 2, 1", "8, 2, 1", "16, 1, 0", "8, 1, 2", "24, 2, 4", "32, 1, 1"})
    void theBlockAlignOfAPcmWavIsIgnored(int bits, int channels, byte blockAlign) {
        byte[] file = TestSounds.wav(22_050, bits, channels);
        short[] expected = new AudioTestRig(folder, file, PLAY).run(55).left().samples();
        file[BLOCK_ALIGN] = blockAlign;
        AudioTestRig rig = new AudioTestRig(folder, file, PLAY).run(55);
        assertThat(rig.left().samples()).isEqualTo(expected);
        assertThat(rig.said).containsExactly("50");
        assertThat(rig.warnings).isEmpty();
    }

    @Test
    void aWavThatWasWrittenToAPipePlaysWithoutAWarning() {
        byte[] file = TestSounds.wav();
        Arrays.fill(file, DATA_SIZE, DATA_SIZE + Integer.BYTES, (byte) 0xFF);
        AudioTestRig rig = new AudioTestRig(folder, file, PLAY).run(55);
        assertThat(rig.said).containsExactly("50");
        assertThat(rig.warnings).isEmpty();
    }

    /** Each file is its first bytes, repeated at an interval, over a loud tone. */
    @ParameterizedTest
    @CsvSource({
        "49443303, 99999, an MP3 file",
        "FFFB9064, 417, an MP3 file",
        "FFF34064, 104, an MP3 file",
        "FFF15080101F, 128, an AAC file",
        "664C6143, 99999, a FLAC file",
        "464F524D0000000041494646, 99999, an AIFF file",
        "2E736E64, 99999, a Sun AU file",
        "4D546864, 99999, a MIDI file",
        "0000001C66747970, 99999, an MP4 or M4A file"
    })
    void anUnplayableFormatIsNamedAndSilentAsASoundAndAsASong(String hex, int interval, String name) {
        byte[] file = TestSounds.raw();
        byte[] start = HexFormat.of().parseHex(hex);
        for (int at = 0; at + start.length < file.length; at += interval) {
            System.arraycopy(start, 0, file, at, start.length);
        }
        AudioTestRig rig = new AudioTestRig(folder, file, "song(load_song(\"f\", 0));" + PLAY).run(105);
        assertThat(rig.left().peak()).isZero();
        assertThat(rig.said).containsExactly("100");
        assertThat(rig.warnings).hasSize(2).allMatch(warning -> warning.startsWith("f: it is " + name));
    }

    @Test
    void rawPcmThatStartsLikeAnMp3FrameStillPlays() {
        byte[] file = TestSounds.raw();
        System.arraycopy(HexFormat.of().parseHex("FFFB9064"), 0, file, 0, 4);
        AudioTestRig rig = new AudioTestRig(folder, file, PLAY).run(9);
        assertThat(rig.left().peak()).isPositive();
        assertThat(rig.warnings).isEmpty();
    }

    @Test
    void aSongThatIsLoadedAsASoundIsNamedAndSilent() {
        AudioTestRig rig = new AudioTestRig(folder, TestSong.of("C-4 1").as(Format.XM), PLAY).run(9);
        assertThat(rig.left().peak()).isZero();
        assertThat(rig.warnings).singleElement().asString().contains("load_song");
    }

    @ParameterizedTest
    @CsvSource({"MOD/tune.xm, tune.xm", "MOD/tune.xm, mod\\game\\tune.xm", "mod/game/TUNE.XM, game\\tune.xm"})
    void aSongOfAnyFormatIsAlsoLookedForInMod(String path, String name) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        Files.write(folder.resolve(path), TestSong.of("C-4 1").as(Format.XM));
        AudioTestRig rig = new AudioTestRig(folder, new byte[0], "song(load_song(\"" + name + "\", 0));").run(9);
        assertThat(rig.left().peak()).isPositive();
    }
}
