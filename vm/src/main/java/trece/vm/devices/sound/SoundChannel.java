package trece.vm.devices.sound;

import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.file.SoundClip;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.devices.sound.mix.Sample;
import trece.vm.devices.sound.mix.Voice;

/**
 * One of the 32 sound channels. Whether it is playing, which a program can observe, is counted in whole clock ticks and
 * does not depend on the {@link Voice} that produces the audio.
 */
final class SoundChannel {
    private static final int RECORDED_LEVEL = 256;
    private static final int MAX_VOLUME = 511;
    private static final int RECORDED_PITCH = 256;
    private static final int MIN_PITCH = 8;
    private static final int CENTRE = 128;
    private static final int RIGHT = 255;

    private final Voice voice = new Voice();
    private SoundBank.@Nullable Entry<SoundClip> sound;

    /** The remaining length, in hundredths of a sample, since a clock tick is a hundredth of a second. */
    private long remaining;

    private int sampleRate;
    private int volume;
    private int ownVolume = RECORDED_LEVEL;
    private int pan = CENTRE;

    void start(SoundBank.Entry<SoundClip> sound, int volume, int pitch) {
        this.sound = sound;
        remaining = (long) sound.contents().sample().length() * SoundDevice.TICKS_PER_SECOND;
        pan = CENTRE;
        voice.start(sound.contents().sample(), 0);
        change(volume, pitch);
        consume(0);
    }

    void change(int volume, int pitch) {
        if (sound != null) {
            long rate = (long) sound.contents().rate() * Math.max(pitch, MIN_PITCH) / RECORDED_PITCH;
            sampleRate = (int) Math.min(rate, Integer.MAX_VALUE);
            this.volume = clamp(volume, MAX_VOLUME);
        }
    }

    void setVolumeAndPan(int ownVolume, int pan) {
        this.ownVolume = clamp(ownVolume, MAX_VOLUME);
        this.pan = clamp(pan, RIGHT);
    }

    void stop() {
        sound = null;
        voice.stop();
    }

    SoundBank.@Nullable Entry<SoundClip> sound() {
        return sound;
    }

    /** Plays for {@code ticks} clock ticks, which make up the mixer's block. */
    void play(Mixer mixer, int ticks, float loudness) {
        if (sound != null) {
            updateVoice(loudness);
        }
        voice.play(mixer, 0, ticks * SoundDevice.FRAMES_PER_TICK);
        consume(ticks);
    }

    /**
     * Sets the voice's gains and rate. A centred sound has full level on both sides; panning attenuates the far side.
     */
    private void updateVoice(float loudness) {
        float gain = loudness * volume * ownVolume / (RECORDED_LEVEL * RECORDED_LEVEL);
        float left = Math.min(1, (float) (RIGHT - pan) / (RIGHT - CENTRE));
        float right = Math.min(1, (float) pan / CENTRE);
        voice.setGains(gain * left, gain * right);
        voice.setRate(sampleRate);
    }

    private void consume(int ticks) {
        if (sound != null && !sound.loops()) {
            remaining = Math.max(0, remaining - (long) ticks * sampleRate);
            if (remaining == 0) {
                stop();
            }
        }
    }

    void save(StateWriter out, SoundBank<SoundClip> bank) {
        bank.saveReference(out, sound);
        out.putLongAsInts(remaining);
        out.putInt(sampleRate);
        out.putInt(volume);
        out.putInt(ownVolume);
        out.putInt(pan);
        voice.save(out);
    }

    void load(StateReader in, SoundBank<SoundClip> bank) {
        sound = bank.loadReference(in);
        remaining = in.getLongAsInts();
        sampleRate = in.getInt(0, Integer.MAX_VALUE);
        volume = in.getInt(0, MAX_VOLUME);
        ownVolume = in.getInt(0, MAX_VOLUME);
        pan = in.getInt(0, RIGHT);
        voice.load(in, sound == null ? Sample.EMPTY : sound.contents().sample());
    }

    /** After a state without ramps is loaded, applies the gains at once. */
    void resume(float loudness) {
        updateVoice(loudness);
        voice.skipRamp();
    }

    private static int clamp(int value, int max) {
        return Math.max(0, Math.min(value, max));
    }
}
