package trece.vm.devices.sound.mix;

import trece.vm.core.state.StateReader;
import trece.vm.core.state.StateWriter;

/** A {@link Music} that is being played. It reaches the same position whether or not the mixer is audible. */
public interface MusicPlayback {
    /** Plays the first {@code frames} of the mixer's block. Returns false once it has ended. */
    boolean play(Mixer mixer, int frames);

    /** Stops, and has the mixer fade out the last samples from the start of its block. */
    default void stop(Mixer mixer) {}

    /** Jumps to a position in the order list, if it exists. */
    default void jumpTo(int order) {}

    default int order() {
        return 0;
    }

    default int row() {
        return 0;
    }

    default void save(StateWriter out) {}

    /** Loads what {@link #save} wrote into a playback that has just been started. */
    default void load(StateReader in) {}

    /** After a state without ramps is loaded, applies the gains at once. */
    default void resume() {}
}
