package trece.vm.devices.sound;

import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateExchange;
import trece.vm.devices.sound.file.Clip;
import trece.vm.devices.sound.mix.Mixer;
import trece.vm.devices.sound.mix.Sample;
import trece.vm.devices.sound.mix.Voice;

/** One of the 32 channels. Whether it is playing is counted in whole ticks of the clock, apart from what is heard. */
final class Channel {
    private static final int RECORDED_LEVEL = 256;
    private static final int MAX_VOLUME = 511;
    private static final int RECORDED_PITCH = 256;
    private static final int MIN_PITCH = 8;
    private static final int CENTRE = 128;
    private static final int RIGHT = 255;

    private final Voice voice = new Voice();
    private SoundBank.@Nullable Item<Clip> sound;

    /** In hundredths of a point, since a tick of the clock is a hundredth of a second. */
    private long unplayed;

    private int pointsPerSecond;
    private int volume;
    private int ownVolume = RECORDED_LEVEL;
    private int pan = CENTRE;

    void start(SoundBank.Item<Clip> sound, int volume, int pitch) {
        this.sound = sound;
        unplayed = (long) sound.contents().sample().length() * SoundDevice.TICKS_PER_SECOND;
        pan = CENTRE;
        voice.start(sound.contents().sample(), 0);
        change(volume, pitch);
        useUp(0);
    }

    void change(int volume, int pitch) {
        if (sound != null) {
            long rate = (long) sound.contents().rate() * Math.max(pitch, MIN_PITCH) / RECORDED_PITCH;
            pointsPerSecond = (int) Math.min(rate, Integer.MAX_VALUE);
            this.volume = clamp(volume, MAX_VOLUME);
        }
    }

    void place(int ownVolume, int pan) {
        this.ownVolume = clamp(ownVolume, MAX_VOLUME);
        this.pan = clamp(pan, RIGHT);
    }

    void stop() {
        sound = null;
        voice.stop();
    }

    SoundBank.@Nullable Item<Clip> sound() {
        return sound;
    }

    /** Plays for so many ticks of the clock, which make up the mixer's block. */
    void play(Mixer mixer, int ticks, float loudness) {
        if (sound != null) {
            tuneVoice(loudness);
        }
        voice.play(mixer, 0, ticks * SoundDevice.FRAMES_PER_TICK);
        useUp(ticks);
    }

    /** A centred sound has its full level on both sides; panning turns the far side down. */
    private void tuneVoice(float loudness) {
        float gain = loudness * volume * ownVolume / (RECORDED_LEVEL * RECORDED_LEVEL);
        float left = Math.min(1, (float) (RIGHT - pan) / (RIGHT - CENTRE));
        float right = Math.min(1, (float) pan / CENTRE);
        voice.setGains(gain * left, gain * right);
        voice.setRate(pointsPerSecond);
    }

    private void useUp(int ticks) {
        if (sound != null && !sound.loops()) {
            unplayed = Math.max(0, unplayed - (long) ticks * pointsPerSecond);
            if (unplayed == 0) {
                stop();
            }
        }
    }

    void exchange(StateExchange state, SoundBank<Clip> bank) {
        sound = bank.exchange(state, sound);
        unplayed = state.of(unplayed);
        pointsPerSecond = state.of(pointsPerSecond, 0, Integer.MAX_VALUE);
        volume = state.of(volume, 0, MAX_VOLUME);
        ownVolume = state.of(ownVolume, 0, MAX_VOLUME);
        pan = state.of(pan, 0, RIGHT);
        voice.exchange(state, sound == null ? Sample.EMPTY : sound.contents().sample());
    }

    /** Once loaded, it is heard at its level straight away. */
    void resume(float loudness) {
        tuneVoice(loudness);
        voice.settle();
    }

    private static int clamp(int value, int max) {
        return Math.max(0, Math.min(value, max));
    }
}
