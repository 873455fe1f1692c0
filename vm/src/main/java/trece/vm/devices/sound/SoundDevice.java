package trece.vm.devices.sound;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.builtin.BuiltinGroup;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Memory;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.sound.file.VorbisDecoder;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.host.Host;

/**
 * The sound device: the sound channels, the song player and the mixer. It follows the console's clock, and nothing that
 * a program can observe depends on whether the host wants audio.
 */
public final class SoundDevice implements Stateful {
    static final int TICKS_PER_SECOND = 100;
    static final int FRAMES_PER_TICK = Mixer.RATE / TICKS_PER_SECOND;

    private static final int FULL_VOLUME = 15;

    @BuiltinGroup("Sound")
    private final SoundEffects channels;

    @BuiltinGroup("Songs")
    private final SongBuiltins songs;

    private final Mixer mixer = new Mixer();
    private final Host host;
    private final Memory memory;
    private int clock;
    private int master = FULL_VOLUME;
    private int effects = FULL_VOLUME;

    public SoundDevice(MachineContext context, VorbisDecoder.Factory vorbis) {
        host = context.host();
        memory = context.memory();
        channels = new SoundEffects(context, vorbis);
        songs = new SongBuiltins(context, mixer, vorbis);
    }

    /** Plays until the clock reads {@code hundredths}. Does nothing if that time has been reached. */
    public void advanceTo(int hundredths) {
        // No frame lasts a second, but a damaged state could put this clock far behind the console's.
        clock = Math.max(clock, hundredths - TICKS_PER_SECOND);
        while (clock < hundredths) {
            int ticks = Math.min(hundredths - clock, Mixer.MAX_FRAMES / FRAMES_PER_TICK);
            playBlock(ticks);
            clock += ticks;
        }
    }

    private void playBlock(int ticks) {
        int frames = ticks * FRAMES_PER_TICK;
        mixer.begin(host.wantsAudio());
        channels.play(mixer, ticks, loudness(effects));
        songs.play(frames);
        short[] samples = mixer.finish(frames, loudness(master));
        if (mixer.isAudible()) {
            host.play(samples, frames);
        }
    }

    @Builtin(
            name = "set_volume",
            doc = "Applies setup.master to all audio and setup.sound_fx to sounds. Each is 0 (silent) to 15"
                    + " (full volume).")
    public int setVolume() {
        master = clampInPlace(Global.SETUP_MASTER);
        effects = clampInPlace(Global.SETUP_SOUND_FX);
        clampInPlace(Global.SETUP_CD_AUDIO);
        return 0;
    }

    @Builtin(name = "reset_sound", doc = "Does nothing: there is no sound card to set up.", preservesMemory = true)
    public int resetSound() {
        return 0;
    }

    private int clampInPlace(Global volume) {
        memory.set(volume, Math.max(0, Math.min(memory.get(volume), FULL_VOLUME)));
        return memory.get(volume);
    }

    private static float loudness(int fifteenths) {
        return (float) fifteenths / FULL_VOLUME;
    }

    @Override
    public int stateVersion() {
        return Mixer.EXACT_STATE_VERSION;
    }

    /** The files come first: they are large and seldom change, which keeps deltas between states small. */
    @Override
    public void save(StateWriter out) {
        songs.bank().save(out);
        channels.bank().save(out);
        out.putInt(clock);
        out.putInt(master);
        out.putInt(effects);
        channels.save(out);
        songs.save(out);
        mixer.save(out);
    }

    @Override
    public void load(StateReader in) {
        songs.bank().load(in);
        channels.bank().load(in);
        clock = in.getInt(0, Integer.MAX_VALUE);
        master = in.getInt(0, FULL_VOLUME);
        effects = in.getInt(0, FULL_VOLUME);
        channels.load(in);
        songs.load(in);
        mixer.load(in, loudness(master));
        if (in.version() < Mixer.EXACT_STATE_VERSION) {
            channels.resume(loudness(effects));
            songs.resume();
        }
    }
}
