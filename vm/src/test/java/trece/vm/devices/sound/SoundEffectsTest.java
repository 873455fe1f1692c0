package trece.vm.devices.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static trece.vm.devices.sound.TestSounds.HEIGHT;
import static trece.vm.devices.sound.TestSounds.HERTZ;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vm.Cartridge;
import trece.vm.ModuleSystem;
import trece.vm.core.hook.Hooks;
import trece.vm.host.Ending;

class SoundEffectsTest {
    private static final String LOOPED = "c = sound(load_wav(\"f\", 1), 256, 256);";

    @TempDir
    Path folder;

    private AudioTestRig play(String statements) {
        return new AudioTestRig(folder, TestSounds.wav(), statements);
    }

    @ParameterizedTest
    @CsvSource({"11025, 8, 1", "22050, 8, 2", "44100, 16, 1", "48000, 16, 2", "8000, 24, 1", "96000, 32, 1"})
    void aWavPlaysAtItsPitchLengthAndLevel(int rate, int bits, int channels) {
        byte[] file = TestSounds.wav(rate, bits, channels);
        AudioTestRig rig = new AudioTestRig(folder, file, "sound(load_sound(\"f\", 0), 256, 256);").run(60);
        Recording heard = rig.left();
        assertThat(heard.between(0.01, 0.49).hertz()).isCloseTo(HERTZ, within(0.1));
        assertThat(heard.secondsHeard()).isCloseTo(0.5, within(0.007));
        assertThat(heard.peak()).isCloseTo(HEIGHT / channels, withinPercentage(2));
        assertThat(rig.right().samples()).isEqualTo(heard.samples());
        assertThat(rig.warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"256, 256, 1, 1", "128, 512, 0.5, 2", "999, 192, 1.996, 0.75"})
    void volumeAndPitchScaleARawSound(int volume, int pitch, double gain, double speed) {
        String statements = "sound(load_pcm(\"f\", 0), %s, %s);".formatted(volume, pitch);
        Recording heard =
                new AudioTestRig(folder, TestSounds.raw(), statements).run(140).left();
        assertThat(heard.between(0.01, 0.4).hertz()).isCloseTo(HERTZ * speed, within(0.2));
        assertThat(heard.secondsHeard()).isCloseTo(1 / speed, within(0.008));
        assertThat((double) heard.peak()).isCloseTo(HEIGHT * gain, withinPercentage(2));
    }

    @Test
    void theMixHasAHundredthOfASecondForEachTickOfTheClock() {
        assertThat(play("").run(100).left().samples()).hasSize(Recording.RATE).containsOnly(0);
    }

    @Test
    void aChannelPlaysUntilItsLastTickIsUsedUp() {
        AudioTestRig rig = play(
                "c = sound(load_wav(\"f\", 0), 256, 256); WHILE (is_playing_sound(c)) i++; FRAME; END say_int(i);");
        assertThat(rig.run(60).said).containsExactly("50");
    }

    @Test
    void aLoopContinuesAfterItsSoundIsUnloaded() {
        Recording heard = play(LOOPED + "unload_sound(0);").run(150).left().between(1.1, 1.4);
        assertThat(heard.hertz()).isCloseTo(HERTZ, within(0.2));
    }

    @Test
    void aChannelHasItsOwnVolumeAndPan() {
        AudioTestRig rig = play(LOOPED + "change_channel(c, 128, 0); pause(10); change_channel(c, 256, 255);")
                .run(20);
        assertThat(rig.left().between(0.01, 0.1).peak()).isCloseTo(HEIGHT / 2, withinPercentage(1));
        assertThat(rig.right().between(0, 0.1).peak()).isZero();
        assertThat(rig.left().between(0.11, 0.2).peak()).isZero();
        assertThat(rig.right().between(0.11, 0.2).peak()).isCloseTo(HEIGHT, withinPercentage(1));
    }

    @Test
    void setVolumeScalesSoundsByBothSettings() {
        Recording heard = play("setup.master = 5; setup.sound_fx = 9; set_volume();" + LOOPED)
                .run(20)
                .left();
        assertThat(heard.between(0.1, 0.2).peak()).isCloseTo(HEIGHT / 5, withinPercentage(1));
    }

    @Test
    void startsChangesAndStopsDoNotClick() {
        Recording heard = play(LOOPED + """
                pause(3); change_sound(c, 0, 256); pause(3); change_sound(c, 256, 256); pause(3); stop_sound(c);
                pause(3); sound(0, 256, 256); pause(3); stop_sound(c); sound(0, 256, 256);
                pause(3); set_volume();""").run(30).left();
        int steepestOfTheWave = (int) (HEIGHT * 2 * Math.PI * HERTZ / Recording.RATE);
        assertThat(heard.peak()).isGreaterThanOrEqualTo(HEIGHT - 10);
        assertThat(heard.steepestStep()).isLessThan(steepestOfTheWave * 3 / 2);
    }

    @Test
    void tooMuchSoundIsTurnedDownRatherThanClipped() {
        short[] heard = play("FROM i = 1 TO 16; " + LOOPED + " END")
                .run(20)
                .left()
                .between(0.05, 0.2)
                .samples();
        long atFullScale = IntStream.range(0, heard.length)
                .filter(i -> Math.abs(heard[i]) > 32_000)
                .count();
        assertThat(atFullScale).isBetween(1L, heard.length / 5L);
    }

    @Test
    void aModuleMayEditASoundBeforeItIsRead() {
        InvocationHandler edits = (proxy, method, arguments) -> {
            if (method.getName().equals("fileRead") && arguments[0] == Hooks.FileKind.SOUND) {
                byte[] file = (byte[]) arguments[1];
                Arrays.fill(file, file.length / 2, file.length, (byte) 128);
            }
            return method.invoke(ModuleSystem.none(), arguments);
        };
        ModuleSystem halver = (ModuleSystem)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {ModuleSystem.class}, edits);
        Cartridge cartridge = AudioTestRig.compile("sound(load_pcm(\"f\", 0), 256, 256);");
        Recording heard = new AudioTestRig(folder, TestSounds.raw(), cartridge, halver)
                .run(100)
                .left();
        assertThat(heard.secondsHeard()).isCloseTo(0.5, within(0.005));
    }

    @Test
    void thereAre128Codes() {
        AudioTestRig rig = play(
                "FROM i = 1 TO 127; load_wav(\"f\", 0); END say_int(load_wav(\"f\", 0)); say_int(load_wav(\"f\", 0));");
        assertThat(rig.run(1).said).containsExactly("127", "-1");
    }

    @Test
    void extremeArgumentsAreHarmless() {
        AudioTestRig rig = play(LOOPED + """
                sound(0, max_int, max_int); sound(0, min_int, min_int); say_int(sound(min_int, 1, 1));
                change_sound(max_int, 1, 1); change_channel(min_int, 1, 1); change_channel(c, max_int, min_int);
                stop_sound(max_int); unload_wav(-1); unload_song(max_int); say_int(is_playing_sound(32));
                song(min_int); set_song_pos(max_int); FRAME; say_int(is_playing_song());""");
        assertThat(rig.run(5).said).containsExactly("-1", "0", "1");
    }

    @Test
    void aWavWithoutSoundIsAnErrorThatNamesTheFileAndTheCause() {
        AudioTestRig rig = new AudioTestRig(folder, Arrays.copyOf(TestSounds.wav(), 48), LOOPED).run(1);
        Ending.Failed failed = (Ending.Failed) rig.console.ending();
        assertThat(failed.fault().number()).isEqualTo(128);
        assertThat(failed.fault().message()).contains("f: ", "no \"data\" chunk");
    }

    @Test
    void aWavThatIsCutShortPlaysWhatIsThere() {
        AudioTestRig rig = new AudioTestRig(
                folder, Arrays.copyOf(TestSounds.wav(), 56 + 4410), "sound(load_wav(\"f\", 0), 256, 256);");
        assertThat(rig.run(20).left().secondsHeard()).isCloseTo(0.1, within(0.007));
        assertThat(rig.warnings).singleElement().asString().startsWith("f: it is cut short");
    }
}
