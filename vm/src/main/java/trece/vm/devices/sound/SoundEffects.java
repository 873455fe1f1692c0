package trece.vm.devices.sound;

import java.util.function.UnaryOperator;
import trece.vm.core.MachineContext;
import trece.vm.core.builtin.Argument;
import trece.vm.core.builtin.Builtin;
import trece.vm.core.builtin.Builtin.Origin;
import trece.vm.core.fault.DivError;
import trece.vm.core.hook.Hooks.FileKind;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Memory;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.file.SoundClip;
import trece.vm.devices.sound.file.VorbisDecoder;
import trece.vm.devices.sound.mix.Mixer;

/** The sound effect built-ins, with the loaded sounds and the channels that play them. */
public final class SoundEffects {
    static final int COUNT = 32;

    /** DIV reserved the channels below this one for songs. */
    private static final int FIRST = 16;

    private static final int ALL_SOUND = -1;

    private final Memory memory;
    private final SoundChannel[] channels = new SoundChannel[COUNT];
    private final SoundBank<SoundClip> bank;
    private final SoundLoader loader;
    private int nextToSteal = FIRST;

    SoundEffects(MachineContext context, VorbisDecoder.Factory vorbis) {
        memory = context.memory();
        bank = new SoundBank<>(
                context.disk()::findAsset,
                (file, loops, warnings) -> SoundClip.read(file, loops, vorbis, warnings),
                clip -> clip.sample().bytes(),
                this::isPlaying);
        loader = new SoundLoader(
                context,
                bank,
                DivError.SOUND_NOT_LOADED,
                file -> context.hooks().fileRead(FileKind.SOUND, file));
        for (int i = 0; i < COUNT; i++) {
            channels[i] = new SoundChannel();
        }
    }

    @Builtin(
            name = "load_pcm",
            doc =
                    "Loads a WAV, Ogg Vorbis or raw PCM sound, which repeats if loop is not 0. Returns its code, from 0, or -1 if all 128 are in use.")
    public int loadPcm(@Argument(Argument.Role.ASSET_NAME) int name, int loop) {
        return loader.load(name, UnaryOperator.identity(), loop != 0);
    }

    @Builtin(name = "load_wav", aliases = "load_sound", origin = Origin.DIV2, doc = "The same as load_pcm.")
    public int loadWav(@Argument(Argument.Role.ASSET_NAME) int name, int loop) {
        return loadPcm(name, loop);
    }

    @Builtin(
            name = "unload_pcm",
            doc = "Frees a sound's code. A channel that is playing the sound continues.",
            preservesMemory = true)
    public int unloadPcm(int code) {
        bank.remove(code);
        return code;
    }

    @Builtin(
            name = "unload_wav",
            aliases = "unload_sound",
            origin = Origin.DIV2,
            doc = "The same as unload_pcm.",
            preservesMemory = true)
    public int unloadWav(int code) {
        return unloadPcm(code);
    }

    @Builtin(
            name = "sound",
            doc = "Plays a sound. A volume (0..511) and a pitch of 256 play it as recorded. Returns its"
                    + " channel, 16..31, or -1 if the code is not loaded.")
    public int sound(int code, int volume, int pitch) {
        SoundBank.Entry<SoundClip> sound = bank.get(code);
        if (sound == null) {
            return -1;
        }
        loader.context().host().soundStarted(bank.name(code));
        int channel = chooseChannel();
        channels[channel].start(sound, volume, pitch);
        memory.write(memory.address(Global.CHANNEL) + channel, 1);
        return channel;
    }

    @Builtin(
            name = "is_playing_sound",
            origin = Origin.DIV2,
            doc = "Returns 1 while a sound is playing on the channel, else 0.",
            preservesMemory = true)
    public int isPlayingSound(int channel) {
        return exists(channel) && channels[channel].sound() != null ? 1 : 0;
    }

    @Builtin(
            name = "stop_sound",
            doc = "Stops a channel, or all of them if the channel is all_sound.",
            preservesMemory = true)
    public int stopSound(int channel) {
        for (int i = 0; i < COUNT; i++) {
            if (channel == i || channel == ALL_SOUND) {
                channels[i].stop();
            }
        }
        return 0;
    }

    @Builtin(
            name = "change_sound",
            doc = "Changes the volume and pitch of the sound that is playing on a channel.",
            preservesMemory = true)
    public int changeSound(int channel, int volume, int pitch) {
        if (exists(channel)) {
            channels[channel].change(volume, pitch);
        }
        return channel;
    }

    @Builtin(
            name = "change_channel",
            origin = Origin.DIV2,
            doc = "Sets a channel's own volume (initially 256), and pans its sound from 0 (left) to 255" + " (right).",
            preservesMemory = true)
    public int changeChannel(int channel, int volume, int pan) {
        if (exists(channel)) {
            channels[channel].setVolumeAndPan(volume, pan);
        }
        return channel;
    }

    private static boolean exists(int channel) {
        return channel >= 0 && channel < COUNT;
    }

    private int chooseChannel() {
        for (int channel = FIRST; channel < COUNT; channel++) {
            if (channels[channel].sound() == null) {
                return channel;
            }
        }
        int channel = nextToSteal;
        nextToSteal = channel + 1 < COUNT ? channel + 1 : FIRST;
        return channel;
    }

    private boolean isPlaying(SoundBank.Entry<SoundClip> sound) {
        for (SoundChannel channel : channels) {
            if (sound.equals(channel.sound())) {
                return true;
            }
        }
        return false;
    }

    void play(Mixer mixer, int ticks, float loudness) {
        for (int channel = FIRST; channel < COUNT; channel++) {
            channels[channel].play(mixer, ticks, loudness);
        }
    }

    SoundBank<SoundClip> bank() {
        return bank;
    }

    void save(StateWriter out) {
        out.putInt(nextToSteal);
        for (SoundChannel channel : channels) {
            channel.save(out, bank);
        }
    }

    void load(StateReader in) {
        nextToSteal = in.getInt(FIRST, COUNT - 1);
        for (SoundChannel channel : channels) {
            channel.load(in, bank);
        }
    }

    void resume(float loudness) {
        for (SoundChannel channel : channels) {
            channel.resume(loudness);
        }
    }
}
