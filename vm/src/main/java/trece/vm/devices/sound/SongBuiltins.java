package trece.vm.devices.sound;

import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Argument;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.builtin.Builtin.Origin;
import trece.vm.core.fault.DivError;
import trece.vm.core.files.DosName;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.file.BadSoundException;
import trece.vm.devices.sound.file.OggFile;
import trece.vm.devices.sound.file.OggMusic;
import trece.vm.devices.sound.file.SongFile;
import trece.vm.devices.sound.file.VorbisDecoder;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.devices.sound.mix.Music;
import trece.vm.devices.sound.mix.MusicPlayback;
import trece.vm.devices.sound.tracker.TrackerMusic;

/** The song built-ins. One song plays at a time. */
public final class SongBuiltins {
    /** The fuel charged for starting a song or seeking in it. */
    private static final int FUEL_PER_START = 100_000;

    private final MachineContext context;
    private final Mixer mixer;
    private final SoundBank<Music> bank;
    private final SoundLoader loader;
    private SoundBank.@Nullable Entry<Music> song;
    private @Nullable MusicPlayback playback;

    SongBuiltins(MachineContext context, Mixer mixer, VorbisDecoder.Factory vorbis) {
        this.context = context;
        this.mixer = mixer;
        bank = new SoundBank<>(
                context.disk()::findAsset,
                (file, loops, warnings) -> read(file, vorbis, warnings),
                Music::bytes,
                this::isPlaying);
        loader = new SoundLoader(context, bank, DivError.SONG_NOT_LOADED, file -> {});
    }

    /** As in DIV, a file that is not a song loads successfully, and is silent. */
    private static Music read(byte[] file, VorbisDecoder.Factory vorbis, Consumer<String> warnings) {
        try {
            return OggFile.recognises(file)
                    ? new OggMusic(OggFile.read(file, vorbis, warnings), warnings)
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
    public int loadSong(@Argument(Argument.Role.ASSET_NAME) int name, int loop) {
        return loader.load(name, this::search, loop != 0);
    }

    /** DIV keeps songs of every format in its MOD folder, and looks there last. */
    private String search(String name) {
        DosName path = DosName.parse(name);
        return Stream.of(name, "mod\\" + path, "mod\\" + path.last())
                .filter(form -> context.disk().findAsset(form) != null)
                .findFirst()
                .orElse(name);
    }

    @Builtin(
            name = "unload_song",
            origin = Origin.DIV2,
            doc = "Frees a song's code. If the song is playing, it continues.",
            preservesMemory = true)
    public int unloadSong(int code) {
        bank.remove(code);
        return code;
    }

    @Builtin(
            name = "song",
            origin = Origin.DIV2,
            doc = "Starts a song, replacing the one that is playing.",
            preservesMemory = true)
    public int song(int code) {
        context.watchdog().charge(FUEL_PER_START);
        stopSong();
        song = bank.get(code);
        if (song != null) {
            context.host().songStarted(bank.name(code));
        }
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
            doc = "Jumps to a position in the song's order list, counted from 0.",
            preservesMemory = true)
    public int setSongPos(int position) {
        if (playback != null) {
            context.watchdog().charge(FUEL_PER_START);
            playback.jumpTo(position);
        }
        return position;
    }

    @Builtin(
            name = "get_song_pos",
            origin = Origin.DIV2,
            doc = "Returns the current position in the song's order list, from 0.",
            preservesMemory = true)
    public int getSongPos() {
        return playback != null ? playback.order() : 0;
    }

    @Builtin(
            name = "get_song_line",
            origin = Origin.DIV2,
            doc = "Returns the current row of the song's pattern, from 0.",
            preservesMemory = true)
    public int getSongLine() {
        return playback != null ? playback.row() : 0;
    }

    /** An invalid code plays silence until it is stopped. */
    private MusicPlayback start() {
        return song == null ? Music.SILENCE.start(true) : song.contents().start(song.loops());
    }

    private boolean isPlaying(SoundBank.Entry<Music> item) {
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

    void save(StateWriter out) {
        bank.saveReference(out, song);
        out.putBooleanAsInt(playback != null);
        if (playback != null) {
            playback.save(out);
        }
    }

    void load(StateReader in) {
        song = bank.loadReference(in);
        playback = in.getBooleanAsInt() ? start() : null;
        if (playback != null) {
            playback.load(in);
        }
    }

    void resume() {
        if (playback != null) {
            playback.resume();
        }
    }
}
