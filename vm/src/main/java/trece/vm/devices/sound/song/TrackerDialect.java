package trece.vm.devices.sound.song;

import java.util.Set;

/** Which tracker's rules a song is played by. The trackers share most effects but differ in their details. */
public record TrackerDialect(Format format, Set<Option> options) {
    public enum Format {
        MOD,
        S3M,
        XM
    }

    public enum Option {
        /** Slides move by fractions of a semitone, not by steps of the Amiga's period. */
        LINEAR_PITCH,
        /** Slides stay within the Amiga's three octaves. */
        AMIGA_RANGE,
        /** Volume slides also move on a row's first tick, as in Scream Tracker 3.00. */
        FAST_VOLUME_SLIDES,
        /** Most effects share one memory slot, as in Scream Tracker itself. */
        SHARED_MEMORY
    }

    public boolean is(Format other) {
        return format == other;
    }

    public boolean has(Option option) {
        return options.contains(option);
    }
}
