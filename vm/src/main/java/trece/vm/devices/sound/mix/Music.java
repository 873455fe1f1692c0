package trece.vm.devices.sound.mix;

/** Something that {@code song} can play. */
public interface Music {
    /** What a file of an unknown kind holds: nothing, and it never ends. */
    Music SILENCE = loops -> (mixer, frames) -> true;

    Playback start(boolean loops);

    /** The memory that it takes. */
    default long bytes() {
        return 0;
    }
}
