package trece.app.run;

import trece.vm.host.Ending;
import trece.vm.host.Picture;

/** Something that is made from a run as it goes. A failure to write is a {@link trece.app.io.UserError}. */
public interface RunOutput {
    default void say(String text) {}

    default void frame(int number, Picture picture) {}

    default void ended(Ending ending) {}

    /** The run has gone back, and goes on after this frame. */
    default void cutTo(int frame) {}

    default boolean listens() {
        return false;
    }

    default void play(short[] samples, int frames) {}

    default void close() {}
}
