package trece.vm.devices.sound;

import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.builtin.BuiltinGroup;
import trece.vm.core.memory.Global;
import trece.vm.core.state.StateExchange;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.core.state.Stateful;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.host.Host;

/** Everything that is heard. It follows the console's clock, and a cartridge cannot tell whether anyone listens. */
public final class SoundDevice implements Stateful {
    static final int TICKS_PER_SECOND = 100;
    static final int FRAMES_PER_TICK = Mixer.RATE / TICKS_PER_SECOND;

    private static final int SETUP_MASTER = Global.SETUP + 5;
    private static final int SETUP_SOUND_FX = Global.SETUP + 6;
    private static final int SETUP_CD_AUDIO = Global.SETUP + 7;
    private static final int FULL_LOUDNESS = 15;

    @BuiltinGroup("Sound")
    private final SoundEffects channels;

    @BuiltinGroup("Songs")
    private final SongBuiltins songs;

    private final Mixer mixer = new Mixer();
    private final Host host;
    private final int[] cells;
    private int clock;
    private int master = FULL_LOUDNESS;
    private int effects = FULL_LOUDNESS;

    public SoundDevice(MachineContext context) {
        host = context.host();
        cells = context.memory().cells();
        channels = new SoundEffects(context);
        songs = new SongBuiltins(context, mixer);
    }

    /** Plays on until the clock reads so many hundredths; nothing, if it has got that far already. */
    public void advanceTo(int hundredths) {
        // No frame lasts a second, but a damaged state could leave the two clocks years apart.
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
        if (mixer.isHeard()) {
            host.play(mixer.finish(frames, loudness(master)), frames);
        }
    }

    @Builtin(
            name = "set_volume",
            doc = "Applies setup.master, and setup.sound_fx to sounds, as fifteenths of full loudness.")
    public int setVolume() {
        master = clampInPlace(SETUP_MASTER);
        effects = clampInPlace(SETUP_SOUND_FX);
        clampInPlace(SETUP_CD_AUDIO);
        return 0;
    }

    @Builtin(name = "reset_sound", doc = "Does nothing: there is no sound card to set up.", preservesMemory = true)
    public int resetSound() {
        return 0;
    }

    private int clampInPlace(int address) {
        cells[address] = Math.max(0, Math.min(cells[address], FULL_LOUDNESS));
        return cells[address];
    }

    private static float loudness(int fifteenths) {
        return (float) fifteenths / FULL_LOUDNESS;
    }

    /** The files come first: they are large and seldom change, so one state differs little from the next. */
    @Override
    public void save(StateWriter out) {
        songs.bank().save(out);
        channels.bank().save(out);
        exchange(StateExchange.saving(out));
    }

    @Override
    public void load(StateReader in) {
        songs.stopSong();
        songs.bank().load(in);
        channels.bank().load(in);
        exchange(StateExchange.loading(in));
        channels.resume(loudness(effects));
        songs.resume();
        mixer.reset(loudness(master));
    }

    private void exchange(StateExchange state) {
        clock = state.of(clock, 0, Integer.MAX_VALUE);
        master = state.of(master, 0, FULL_LOUDNESS);
        effects = state.of(effects, 0, FULL_LOUDNESS);
        channels.exchange(state);
        songs.exchange(state);
    }
}
