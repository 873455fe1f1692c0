package trece.vm.devices.sound.song;

import trece.vm.devices.sound.mix.Sample;

/**
 * A sample, and how it is played.
 *
 * @param transposition semitones that are added to every note
 * @param fineTuning a fraction of a semitone more, which an effect may replace
 * @param pan where it moves the channel to, or {@link #NO_PAN}
 */
public record Patch(Sample sample, int volume, double transposition, double fineTuning, int pan) {
    public static final int NO_PAN = -1;

    public static final Patch SILENT = new Patch(Sample.EMPTY, 0, 0, 0, NO_PAN);

    public Patch {
        volume = Math.min(volume, Song.FULL_VOLUME);
    }
}
