package trece.vm.devices.sound;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.builtin.Builtin.Origin;
import trece.vm.core.fault.DivError;
import trece.vm.core.state.StateExchange;
import trece.vm.devices.sound.file.BadSoundException;
import trece.vm.devices.sound.file.OggFile;
import trece.vm.devices.sound.file.OggMusic;
import trece.vm.devices.sound.file.SongFile;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.devices.sound.mix.Music;
import trece.vm.devices.sound.mix.Playback;
import trece.vm.devices.sound.tracker.TrackerMusic;

/** Songs, of which one plays at a time. */
public final class SongBuiltins {
    /** Setting up a song's channels, or going to another place in it. */
    private static final int NANOSECONDS_TO_START = 100_000;

    private final MachineContext context;
    private final Mixer mixer;
    private final SoundBank<Music> bank;
    private final SoundLoader loading;
    private SoundBank.@Nullable Item<Music> song;
    private @Nullable Playback playback;

    SongBuiltins(MachineContext context, Mixer mixer) {
        this.context = context;
        this.mixer = mixer;
        bank = new SoundBank<>(context.disk()::load, SongBuiltins::read, Music::bytes, this::isPlaying);
        loading = new SoundLoader(context, bank, DivError.SONG_NOT_LOADED, file -> {});
    }

    /** As in DIV, a file that is no song loads all the same. */
    private static Music read(byte[] file, boolean loops, Consumer<String> warnings) {
        try {
            return OggFile.recognises(file)
                    ? new OggMusic(OggFile.read(file, warnings), warnings)
                    : new TrackerMusic(SongFile.read(file, warnings));
        } catch (BadSoundException e) {
            warnings.accept(e.getMessage() + ", so it will be silent");
            return Music.SILENCE;
        }
    }

    @Builtin(
            name = "load_song",
            origin = Origin.DIV2,
            doc =
                    "Loads a MOD, S3M, XM or Ogg Vorbis song, which repeats if loop is not 0. Returns its code, from 0, or -1 if all 128 are in use.")
    public int loadSong(int name, int loop) {
        return loading.load(name, loop != 0);
    }

    @Builtin(
            name = "unload_song",
            origin = Origin.DIV2,
            doc = "Frees a song's code. If the song is playing it goes on.",
            preservesMemory = true)
    public int unloadSong(int code) {
        bank.remove(code);
        return code;
    }

    @Builtin(name = "song", origin = Origin.DIV2, doc = "Starts a song, in place of any other.", preservesMemory = true)
    public int song(int code) {
        context.watchdog().charge(NANOSECONDS_TO_START);
        stopSong();
        song = bank.get(code);
        playback = start();
        return code;
    }

    @Builtin(name = "stop_song", origin = Origin.DIV2, doc = "Stops the song.", preservesMemory = true)
    public int stopSong() {
        if (playback != null) {
            playback.stop(mixer);
        }
        song = null;
        playback = null;
        return 0;
    }

    @Builtin(
            name = "is_playing_song",
            origin = Origin.DIV2,
            doc = "Returns 1 until the song ends or is stopped, then 0.",
            preservesMemory = true)
    public int isPlayingSong() {
        return playback != null ? 1 : 0;
    }

    @Builtin(
            name = "set_song_pos",
            origin = Origin.DIV2,
            doc = "Jumps to a place in the song's order list, counted from 0.",
            preservesMemory = true)
    public int setSongPos(int place) {
        if (playback != null) {
            context.watchdog().charge(NANOSECONDS_TO_START);
            playback.jumpTo(place);
        }
        return place;
    }

    @Builtin(
            name = "get_song_pos",
            origin = Origin.DIV2,
            doc = "Returns the place in the order list that is playing, from 0.",
            preservesMemory = true)
    public int getSongPos() {
        return playback != null ? playback.order() : 0;
    }

    @Builtin(
            name = "get_song_line",
            origin = Origin.DIV2,
            doc = "Returns the row of the pattern that is playing, from 0.",
            preservesMemory = true)
    public int getSongLine() {
        return playback != null ? playback.row() : 0;
    }

    /** A bad code plays silence until it is stopped. */
    private Playback start() {
        return song == null ? Music.SILENCE.start(true) : song.contents().start(song.loops());
    }

    private boolean isPlaying(SoundBank.Item<Music> item) {
        return item.equals(song);
    }

    void play(int frames) {
        if (playback != null && !playback.play(mixer, frames)) {
            stopSong();
        }
    }

    SoundBank<Music> bank() {
        return bank;
    }

    /** To load, the song must have been stopped. */
    void exchange(StateExchange state) {
        song = bank.exchange(state, song);
        if (state.of(playback != null)) {
            playback = playback != null ? playback : start();
            playback.exchange(state);
        }
    }

    void resume() {
        if (playback != null) {
            playback.resume();
        }
    }
}
