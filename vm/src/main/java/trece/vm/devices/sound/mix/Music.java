package trece.vm.devices.sound.mix;

/** A loaded song. */
public interface Music {
    /** The song of a file in an unknown format: silent, and endless. */
    Music SILENCE = loops -> (mixer, frames) -> true;

    MusicPlayback start(boolean loops);

    /** Its size in memory. */
    default long bytes() {
        return 0;
    }
}
