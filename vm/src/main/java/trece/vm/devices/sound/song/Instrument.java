package trece.vm.devices.sound.song;

import java.util.List;

/**
 * An instrument. In a MOD or S3M it is a single sample.
 *
 * @param keys for each note, an index in {@link Song#patches} or {@link #NO_PATCH}; the last applies to all higher
 *     notes
 * @param fadeOut the volume, out of 32768, that a released note loses in each tick
 */
public record Instrument(List<Integer> keys, Envelope volume, Envelope pan, int fadeOut, AutoVibrato vibrato) {
    public static final int NO_PATCH = -1;

    public static final Instrument SILENT = of(NO_PATCH);

    /** A vibrato on every note, which takes {@code sweep} ticks to reach its depth and has 256 steps to a cycle. */
    public record AutoVibrato(Waveform wave, int sweep, int depth, int speed) {
        public static final AutoVibrato NONE = new AutoVibrato(Waveform.SINE, 0, 0, 0);
    }

    public static Instrument of(int patch) {
        return new Instrument(List.of(patch), Envelope.NONE, Envelope.NONE, 0, AutoVibrato.NONE);
    }

    public int patchFor(int note) {
        return keys.get(Math.min(note, keys.size() - 1));
    }
}
