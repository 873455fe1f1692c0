package trece.vm.devices.sound.mix;

import trece.vm.core.state.StateExchange;

/** One performance of a piece of {@link Music}. It reaches the same place whether or not the mixer is heard. */
public interface Playback {
    /** Plays the first {@code frames} of the mixer's block. Returns false once it has ended. */
    boolean play(Mixer mixer, int frames);

    /** Hands what is sounding to the mixer to fade out from the start of its block. Nothing is played after this. */
    default void stop(Mixer mixer) {}

    /** Goes to a place in the order list, if there is such a place. */
    default void jumpTo(int order) {}

    default int order() {
        return 0;
    }

    default int row() {
        return 0;
    }

    /** Saves it, or loads it into a performance that has just been started. */
    default void exchange(StateExchange state) {}

    /** Once loaded, it is heard at its level straight away. */
    default void resume() {}
}
