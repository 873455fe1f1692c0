package trece.vm.devices.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static trece.vm.devices.sound.TestSounds.HEIGHT;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Tests the container, the resampling and the timing, with a decoder that gives 440 Hz on the left and 660 Hz on the
 * right.
 */
class OggTest {
    @TempDir
    Path folder;

    @Test
    void aSongKeepsItsSidesAndEndsOnTime() {
        AudioTestRig rig = new AudioTestRig(
                        folder,
                        TestSounds.ogg(),
                        "song(load_song(\"f\", 0)); WHILE (is_playing_song()) i++; FRAME; END say_int(i);")
                .run(310);
        assertThat(rig.left().between(0.1, 2.9).hertz()).isCloseTo(440, within(0.1));
        assertThat(rig.right().between(0.1, 2.9).hertz()).isCloseTo(660, within(0.1));
        assertThat(rig.left().between(0.1, 2.9).peak()).isCloseTo(HEIGHT, withinPercentage(10));
        assertThat(rig.said).containsExactly("300");
    }

    @Test
    void aSongLoopsWithoutAGap() {
        Recording heard = new AudioTestRig(folder, TestSounds.ogg(), "song(load_song(\"f\", 1));")
                .run(320)
                .left();
        assertThat(heard.between(2.9, 3.1).hertz()).isCloseTo(440, within(0.5));
    }

    @Test
    void aSoundIsMonoAndFollowsItsPitch() {
        AudioTestRig rig = new AudioTestRig(folder, TestSounds.ogg(), "sound(load_wav(\"f\", 0), 256, 512);").run(160);
        assertThat(rig.left().secondsHeard()).isCloseTo(1.5, within(0.007));
        assertThat(rig.left().peak()).isCloseTo(HEIGHT, withinPercentage(15));
        assertThat(rig.right().samples()).isEqualTo(rig.left().samples());
    }

    @Test
    void aSongThatIsDamagedPlaysUpToTheDamage() {
        byte[] file = TestSounds.ogg();
        file[file.length - 1]++;
        AudioTestRig rig = new AudioTestRig(folder, file, AudioTestRig.SONG).run(310);
        assertThat(rig.left().secondsHeard()).isBetween(0.5, 2.99);
        assertThat(rig.warnings).singleElement().asString().startsWith("f: it is cut short or damaged");
    }
}
