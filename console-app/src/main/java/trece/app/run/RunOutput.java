package trece.app.run;

import trece.vm.host.Ending;
import trece.vm.host.Picture;

/**
 * Receives a run's events, to write a transcript, GIF or other output. A failed write throws {@link
 * trece.app.io.UserError}.
 */
public interface RunOutput {
    default void say(String text) {}

    default void frame(int number, Picture picture) {}

    default void ended(Ending ending) {}

    /** Called after a rewind or a state load: the run continues after this frame. */
    default void truncateTo(int frame) {}

    default boolean wantsAudio() {
        return false;
    }

    default void play(short[] samples, int frames) {}

    default void close() {}
}
