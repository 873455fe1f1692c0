package trece.vm.sound;

import trece.vm.builtin.Builtin;
import trece.vm.builtin.Builtins;
import trece.vm.bus.Bus;
import trece.vm.host.Host;
import trece.vm.memory.Global;
import trece.vm.sound.mix.Mixer;
import trece.vm.sound.mix.StateExchange;
import trece.vm.state.StateReader;
import trece.vm.state.StateWriter;
import trece.vm.state.Stateful;

/** Everything that is heard. It follows the console's clock, and a cartridge cannot tell whether anyone listens. */
public final class Sound implements Stateful {
    static final int TICKS_PER_SECOND = 100;
    static final int FRAMES_PER_TICK = Mixer.RATE / TICKS_PER_SECOND;

    private static final int SETUP_MASTER = Global.SETUP + 5;
    private static final int SETUP_SOUND_FX = Global.SETUP + 6;
    private static final int SETUP_CD_AUDIO = Global.SETUP + 7;
    private static final int FULL_LOUDNESS = 15;

    @Builtins("Sound")
    private final Channels channels;

    @Builtins("Songs")
    private final Songs songs;

    private final Mixer mixer = new Mixer();
    private final Host host;
    private final int[] cells;
    private int clock;
    private int master = FULL_LOUDNESS;
    private int effects = FULL_LOUDNESS;

    public Sound(Bus bus) {
        host = bus.host();
        cells = bus.memory().cells();
        channels = new Channels(bus);
        songs = new Songs(bus, mixer);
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
        mixer.begin(host.listens());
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

    @Builtin(name = "reset_sound", doc = "Does nothing: there is no sound card to set up.", leavesMemory = true)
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
        songs.shelf().save(out);
        channels.shelf().save(out);
        exchange(StateExchange.saving(out));
    }

    @Override
    public void load(StateReader in) {
        songs.stopSong();
        songs.shelf().load(in);
        channels.shelf().load(in);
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
