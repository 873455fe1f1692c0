package trece.vm.devices.sound.tracker;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.song.Song;

/** A channel's current volume and pan. */
final class VolumePan {
    private int volume;
    private int pan;

    /** Lasts for one tick. */
    private int volumeOffset;

    VolumePan(int pan) {
        this.pan = pan;
    }

    void startTick() {
        volumeOffset = 0;
    }

    int volume() {
        return volume;
    }

    void setVolume(int volume) {
        this.volume = clamp(volume, Song.FULL_VOLUME);
    }

    void slideVolume(int amount) {
        setVolume(volume + amount);
    }

    void offsetVolumeBy(int amount) {
        volumeOffset = amount;
    }

    /** From 0 to 1. */
    float loudness() {
        return (float) clamp(volume + volumeOffset, Song.FULL_VOLUME) / Song.FULL_VOLUME;
    }

    int pan() {
        return pan;
    }

    void setPan(int pan) {
        this.pan = clamp(pan, Song.RIGHT);
    }

    private static int clamp(int value, int max) {
        return Math.max(0, Math.min(value, max));
    }

    void save(StateWriter out) {
        out.putInt(volume);
        out.putInt(pan);
        out.putInt(volumeOffset);
    }

    void load(StateReader in) {
        volume = in.getInt(0, Song.FULL_VOLUME);
        pan = in.getInt(0, Song.RIGHT);
        volumeOffset = in.getInt(-Song.FULL_VOLUME, Song.FULL_VOLUME);
    }
}
