package trece.vm.sound;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.vm.builtin.Builtin;
import trece.vm.builtin.Builtin.Origin;
import trece.vm.bus.Bus;
import trece.vm.fault.DivError;
import trece.vm.sound.file.BadSoundException;
import trece.vm.sound.file.OggFile;
import trece.vm.sound.file.OggMusic;
import trece.vm.sound.file.SongFile;
import trece.vm.sound.mix.Mixer;
import trece.vm.sound.mix.Music;
import trece.vm.sound.mix.Playback;
import trece.vm.sound.mix.StateExchange;
import trece.vm.sound.tracker.TrackerMusic;

/** Songs, of which one plays at a time. */
public final class Songs {
    /** Setting up a song's channels, or going to another place in it. */
    private static final int NANOSECONDS_TO_START = 100_000;

    private final Bus bus;
    private final Mixer mixer;
    private final Shelf<Music> shelf;
    private final Loading loading;
    private Shelf.@Nullable Item<Music> song;
    private @Nullable Playback playback;

    Songs(Bus bus, Mixer mixer) {
        this.bus = bus;
        this.mixer = mixer;
        shelf = new Shelf<>(bus.disk()::load, Songs::read, Music::bytes, this::isPlaying);
        loading = new Loading(bus, shelf, DivError.SONG_NOT_LOADED, file -> {});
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
            leavesMemory = true)
    public int unloadSong(int code) {
        shelf.remove(code);
        return code;
    }

    @Builtin(name = "song", origin = Origin.DIV2, doc = "Starts a song, in place of any other.", leavesMemory = true)
    public int song(int code) {
        bus.watchdog().charge(NANOSECONDS_TO_START);
        stopSong();
        song = shelf.get(code);
        playback = start();
        return code;
    }

    @Builtin(name = "stop_song", origin = Origin.DIV2, doc = "Stops the song.", leavesMemory = true)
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
            leavesMemory = true)
    public int isPlayingSong() {
        return playback != null ? 1 : 0;
    }

    @Builtin(
            name = "set_song_pos",
            origin = Origin.DIV2,
            doc = "Jumps to a place in the song's order list, counted from 0.",
            leavesMemory = true)
    public int setSongPos(int place) {
        if (playback != null) {
            bus.watchdog().charge(NANOSECONDS_TO_START);
            playback.jumpTo(place);
        }
        return place;
    }

    @Builtin(
            name = "get_song_pos",
            origin = Origin.DIV2,
            doc = "Returns the place in the order list that is playing, from 0.",
            leavesMemory = true)
    public int getSongPos() {
        return playback != null ? playback.order() : 0;
    }

    @Builtin(
            name = "get_song_line",
            origin = Origin.DIV2,
            doc = "Returns the row of the pattern that is playing, from 0.",
            leavesMemory = true)
    public int getSongLine() {
        return playback != null ? playback.row() : 0;
    }

    /** A bad code plays silence until it is stopped. */
    private Playback start() {
        return song == null ? Music.SILENCE.start(true) : song.contents().start(song.loops());
    }

    private boolean isPlaying(Shelf.Item<Music> item) {
        return item.equals(song);
    }

    void play(int frames) {
        if (playback != null && !playback.play(mixer, frames)) {
            stopSong();
        }
    }

    Shelf<Music> shelf() {
        return shelf;
    }

    /** To load, the song must have been stopped. */
    void exchange(StateExchange state) {
        song = shelf.exchange(state, song);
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
