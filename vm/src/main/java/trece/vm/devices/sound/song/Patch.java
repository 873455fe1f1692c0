package trece.vm.devices.sound.song;

import trece.vm.devices.sound.mix.Sample;

/**
 * A sample with its default volume, tuning and pan.
 *
 * @param transposition semitones that are added to every note
 * @param fineTuning a further fraction of a semitone, which an effect may replace
 * @param pan the pan that it gives the channel, or {@link #NO_PAN}
 */
public record Patch(Sample sample, int volume, double transposition, double fineTuning, int pan) {
    public static final int NO_PAN = -1;

    public static final Patch SILENT = new Patch(Sample.EMPTY, 0, 0, 0, NO_PAN);

    public Patch {
        volume = Math.min(volume, Song.FULL_VOLUME);
    }
}
