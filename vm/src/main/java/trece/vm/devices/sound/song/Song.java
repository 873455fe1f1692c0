package trece.vm.devices.sound.song;

import java.util.List;

/**
 * A MOD, S3M or XM song.
 *
 * @param pans where each channel starts, from 0 (left) to {@link #RIGHT}
 * @param instruments a cell's instrument 1 is the first
 */
public record Song(
        TrackerDialect dialect,
        InitialSettings initial,
        OrderList orders,
        List<Integer> pans,
        List<Instrument> instruments,
        List<Patch> patches) {
    public static final int MAX_CHANNELS = 64;
    public static final int FULL_VOLUME = 64;
    public static final int CENTRE = 128;
    public static final int RIGHT = 255;

    /**
     * The settings at the start of the song.
     *
     * @param speed ticks in a row
     * @param tempo a tick lasts {@code 2.5 / tempo} seconds
     * @param volume the global volume, which effects may change
     * @param gain the level of a sample at full volume, on the side that it is panned to
     */
    public record InitialSettings(int speed, int tempo, int volume, float gain) {
        public static final int DEFAULT_SPEED = 6;
        public static final int DEFAULT_TEMPO = 125;
        public static final int MIN_TEMPO = 32;
        public static final int MAX = 255;

        public InitialSettings {
            speed = speed >= 1 && speed < MAX ? speed : DEFAULT_SPEED;
            tempo = tempo >= MIN_TEMPO ? Math.min(tempo, MAX) : DEFAULT_TEMPO;
            volume = Math.min(volume, FULL_VOLUME);
        }
    }

    public int channels() {
        return pans.size();
    }

    /** Its approximate size in memory. */
    public long bytes() {
        long bytes = orders.bytes();
        for (Patch patch : patches) {
            bytes += patch.sample().bytes();
        }
        return bytes;
    }
}
