package trece.vm.devices.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trece.vm.Cartridge;
import trece.vm.core.state.Snapshot;
import trece.vm.core.state.StateException;
import trece.vm.devices.sound.song.TrackerDialect.Format;

class SoundStateTest {
    private static final Cartridge BUSY = AudioTestRig.compile("""
            song(load_song("f", 1)); unload_song(0);
            c = sound(load_pcm("f", 1), 40, 300); unload_pcm(0); change_channel(c, 200, 30);
            load_pcm("f", 0);
            LOOP sound(0, 30, 2000); say_int(get_song_line()); pause(17); END""");

    @TempDir
    Path folder;

    static Stream<byte[]> songs() {
        TestSong mod = TestSong.of("C-4 1 .. 447|E-4 2 .. E60", "A02|G-4 1 .. 305", "047|300|C-5 2 .. E93", "738|E62");
        TestSong s3m =
                TestSong.of("C-4 1 .. H47|E-4 2 .. SB0", "I12|G-4 1 .. G05", "I00|G00|C-5 2 .. Q24", "R38|SB2|Q00");
        return Stream.of(
                mod.as(Format.MOD),
                s3m.as(Format.S3M),
                mod.envelope(0, -1, 0, 1, 0, 64, 9, 10)
                        .autoVibrato(0, 30, 15, 9)
                        .as(Format.XM),
                TestSounds.ogg());
    }

    @ParameterizedTest
    @MethodSource("songs")
    void theStateIsTheSameWhetherOrNotAnyoneListens(byte[] song) {
        AudioTestRig heard = new AudioTestRig(folder, song, BUSY);
        AudioTestRig unheard = new AudioTestRig(folder, song, BUSY);
        unheard.listening = false;
        for (int i = 0; i < 30; i++) {
            assertThat(unheard.run(11).state()).isEqualTo(heard.run(11).state());
        }
        assertThat(unheard.left().samples()).isEmpty();
        assertThat(heard.left().peak()).isPositive();
    }

    @ParameterizedTest
    @MethodSource("songs")
    void aRestoredConsolePlaysTheSameSound(byte[] song) {
        AudioTestRig first = new AudioTestRig(folder, song, BUSY).run(75);
        Snapshot snapshot = first.console.snapshot();
        short[] expected = first.forget().run(100).left().samples();
        byte[] after = first.state();

        AudioTestRig fresh = new AudioTestRig(folder, new byte[0], BUSY);
        for (AudioTestRig restored : List.of(first, fresh)) {
            restored.console.restore(snapshot);
            assertThat(restored.forget().run(100).left().samples()).isEqualTo(expected);
            assertThat(restored.state()).isEqualTo(after);
        }
    }

    /** Each state falls in a ramp, a tail, a change of the master volume, or while the limiter acts. */
    @ParameterizedTest
    @MethodSource("songs")
    void theSoundAfterEveryFrameIsThatOfTheStraightRun(byte[] song) {
        Cartridge restless = AudioTestRig.compile("""
                load_pcm("f", 1); song(load_song("f", 1)); pause(2);
                FROM i = 1 TO 4; c = sound(0, 511, 200 + i); END pause(2);
                change_channel(c, 100, 0); FRAME; stop_sound(all_sound); FRAME; c = sound(0, 256, 256); FRAME;
                setup.master = 3; set_volume(); FRAME; set_song_pos(0); FRAME; stop_song(); FRAME; stop_sound(c);""");
        int frames = 14;
        AudioTestRig straight = new AudioTestRig(folder, song, restless);
        List<Snapshot> states = new ArrayList<>();
        for (int frame = 0; frame < frames; frame++) {
            states.add(straight.console.snapshot());
            straight.run(1);
        }
        short[] expected = straight.left().samples();
        for (int frame = 0; frame < frames; frame++) {
            straight.console.restore(states.get(frame));
            assertThat(straight.forget().run(frames - frame).left().samples())
                    .as("from frame %d", frame)
                    .isEqualTo(Arrays.copyOfRange(expected, frame * Recording.RATE / 100, expected.length));
        }
    }

    @Test
    void aLargeFileIsOnlyNamedAndMustNotHaveChanged() {
        byte[] file = Arrays.copyOf(TestSounds.raw(), SoundBank.MAX_EMBEDDED_BYTES + 1);
        Cartridge cartridge = AudioTestRig.compile("sound(load_pcm(\"f\", 0), 256, 256);");
        AudioTestRig first = new AudioTestRig(folder, file, cartridge).run(5);
        Snapshot snapshot = first.console.snapshot();
        assertThat(first.state()).hasSizeLessThan(10_000);

        AudioTestRig fresh = new AudioTestRig(folder, file, cartridge);
        fresh.console.restore(snapshot);
        assertThat(fresh.run(9).left().samples())
                .isEqualTo(first.forget().run(9).left().samples());

        file[0]++;
        AudioTestRig changed = new AudioTestRig(folder, file, cartridge);
        assertThatThrownBy(() -> changed.console.restore(snapshot))
                .hasMessage("it had loaded f, which has changed or gone");
    }

    @Test
    void theFormatEmbedsExactlyFourMegabytesOfSounds() {
        Cartridge cartridge = AudioTestRig.compile("load_pcm(\"f\", 0);");
        int limit = 4_194_304;
        assertThat(new AudioTestRig(folder, new byte[limit], cartridge).run(1).state().length)
                .isGreaterThan(limit);
        assertThat(new AudioTestRig(folder, new byte[limit + 1], cartridge)
                        .run(1)
                        .state())
                .hasSizeLessThan(10_000);
    }

    @Test
    void theFilesComeFirstAndStayInPlace() {
        byte[] song = TestSong.of("C-4 1").as(Format.XM);
        AudioTestRig rig = new AudioTestRig(folder, song, BUSY);
        assertThat(Arrays.mismatch(rig.run(1).state(), rig.run(50).state())).isGreaterThan(3 * song.length);
    }

    @ParameterizedTest
    @MethodSource("songs")
    void aDamagedStateIsRefusedOrPlays(byte[] song) {
        AudioTestRig rig = new AudioTestRig(folder, song, BUSY).run(30);
        Snapshot good = rig.console.snapshot();
        Random random = new Random(1);
        int refused = 0;
        for (int i = 0; i < 60; i++) {
            Map<String, byte[]> sections = new HashMap<>(good.sections());
            byte[] damaged = sections.get("sound").clone();
            damaged[damaged.length - 1 - random.nextInt(1200)] = (byte) random.nextInt();
            sections.put("sound", damaged);
            try {
                rig.console.restore(new Snapshot(good.frame(), sections));
            } catch (StateException e) {
                refused++;
            }
            assertThat(rig.forget().run(3).console.ending()).isNull();
        }
        assertThat(refused).isPositive();
    }

    @ParameterizedTest
    @MethodSource("songs")
    void mixingAllocatesNothing(byte[] song) {
        AudioTestRig rig = new AudioTestRig(folder, song, BUSY).run(120).forget();
        SoundDevice sound = rig.console.machine().sound();
        int clock = rig.console.machine().clock().upcoming();
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int tick = 1; tick <= 100; tick++) {
            sound.advanceTo(clock + tick);
        }
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(100 * 8);
        assertThat(rig.left().samples()).hasSize(Recording.RATE);
    }
}
