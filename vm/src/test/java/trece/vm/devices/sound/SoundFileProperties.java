package trece.vm.devices.sound;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import trece.vm.devices.sound.file.BadSoundException;
import trece.vm.devices.sound.file.SongFile;
import trece.vm.devices.sound.file.SoundClip;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.devices.sound.mix.MusicPlayback;
import trece.vm.devices.sound.song.TrackerDialect.Format;
import trece.vm.devices.sound.tracker.TrackerMusic;

/** Whatever a file holds, it is refused with a cause or it plays. */
class SoundFileProperties {
    private static final TestSong SONG =
            TestSong.of("C-4 1 .. A01|E-4 2 .. 904", "off|C-5 1 20 B00").envelope(0, 1, 0, 1, 0, 0, 4, 64);
    private static final List<byte[]> SONGS =
            List.of(SONG.as(Format.MOD), SONG.as(Format.S3M), SONG.as(Format.XM), SONG.asSoundtracker());
    private static final List<byte[]> SOUNDS = List.of(TestSounds.wav(8000, 16, 2), TestSounds.ogg());

    @Property(seed = "1", tries = 600)
    void aCorruptSongIsRefusedOrPlays(@ForAll @IntRange(max = 3) int kind, @ForAll long seed) {
        try {
            MusicPlayback playback =
                    new TrackerMusic(SongFile.read(damage(SONGS.get(kind), seed), warning -> {})).start(true);
            Mixer mixer = new Mixer();
            for (int block = 0; block < 12; block++) {
                mixer.begin(block == 0);
                assertThat(playback.play(mixer, block == 0 ? 2000 : Mixer.MAX_FRAMES))
                        .isTrue();
            }
            playback.jumpTo(0);
        } catch (BadSoundException e) {
            assertThat(e).hasMessageStartingWith("it");
        }
    }

    @Property(seed = "2", tries = 300)
    void aCorruptSoundIsRefusedOrRead(@ForAll @IntRange(max = 1) int kind, @ForAll long seed) {
        try {
            assertThat(SoundClip.read(
                                    damage(SOUNDS.get(kind), seed), seed % 2 == 0, TestSounds.TWO_TONES, warning -> {})
                            .rate())
                    .isPositive();
        } catch (BadSoundException e) {
            assertThat(e).hasMessageStartingWith("it");
        }
    }

    @Property(seed = "3", tries = 300)
    void aTruncatedSongAlwaysGivesAMessage(
            @ForAll @IntRange(max = 3) int kind, @ForAll @IntRange(max = 999) int thousandths) {
        byte[] song = SONGS.get(kind);
        List<String> messages = new ArrayList<>();
        try {
            SongFile.read(Arrays.copyOf(song, song.length * thousandths / 1000), messages::add);
        } catch (BadSoundException e) {
            messages.add(e.getMessage());
        }
        assertThat(messages).isNotEmpty();
    }

    @Example
    void countsPastTheLimitsAreRefusedByName() {
        byte[] xm = SONG.as(Format.XM);
        xm[68] = 65;
        assertThatThrownBy(() -> SongFile.read(xm, warning -> {}))
                .hasMessage("it has 65 channels, and a song may have 64");
        assertThatThrownBy(() -> SoundClip.read(new byte[(1 << 24) + 1], false, TestSounds.TWO_TONES, warning -> {}))
                .hasMessageContaining("a sound may have 16777216");
    }

    @Example
    void aBankLimitsItsMemoryAndStoresEachFileOnce() throws BadSoundException {
        SoundBank<Integer> bank =
                new SoundBank<>(name -> null, (file, loops, warnings) -> file[0] << 20, bytes -> bytes, item -> false);
        addMegabytes(bank, 30);
        assertThat(addMegabytes(bank, 30)).isEqualTo(1);
        assertThatThrownBy(() -> addMegabytes(bank, 40)).hasMessageContaining("over 64 MB");
        bank.remove(0);
        bank.remove(1);
        assertThat(addMegabytes(bank, 40)).isZero();
    }

    private static int addMegabytes(SoundBank<Integer> bank, int megabytes) throws BadSoundException {
        byte[] file = {(byte) megabytes};
        return bank.add(file, SoundFileRef.byName("f", file), false, warning -> {});
    }

    /** Changes a few bytes, mostly in the headers and to extremes, and sometimes cuts the file short. */
    private static byte[] damage(byte[] good, long seed) {
        Random random = new Random(seed);
        byte[] file = good.clone();
        for (int count = 1 + random.nextInt(12); count > 0; count--) {
            int reach = Math.min(file.length, 64 << random.nextInt(8));
            file[random.nextInt(reach)] = (byte) (random.nextBoolean() ? random.nextInt() : random.nextInt(3) - 1);
        }
        return random.nextInt(4) == 0 ? Arrays.copyOf(file, random.nextInt(file.length)) : file;
    }
}
