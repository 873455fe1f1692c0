package trece.vm.host;

import java.nio.file.Path;
import java.util.function.IntConsumer;

/**
 * The callbacks from a console to the front end that runs it. Every call comes on the thread that steps the console, and may block.
 */
public interface Host {
    /** The cartridge called {@code say} or {@code say_int}. */
    default void say(String text) {}

    /**
     * Calls {@code task} with each of {@code 0..count - 1}, and returns when all calls have. They are independent, so a host
     * with cores to spare may run them on several threads.
     */
    default void runInParallel(int count, IntConsumer task) {
        for (int index = 0; index < count; index++) {
            task.accept(index);
        }
    }

    /** Something is amiss, but the run goes on. */
    default void warn(String message) {}

    /** A runtime error that the cartridge does not ignore. Returns true to carry on as if it did. */
    default boolean shouldIgnore(RuntimeFault fault) {
        return false;
    }

    /** The cartridge reached a {@code DEBUG} statement. */
    default void debug(int line) {}

    /** A statement on this line is about to run. Called only while the console is tracing. */
    default void trace(int line) {}

    /** Asked now and then during a long frame. Returns true to give the frame up, which ends the run. */
    default boolean shouldAbort() {
        return false;
    }

    /** Whether {@link #play} is worth mixing for. A cartridge cannot tell. */
    default boolean wantsAudio() {
        return false;
    }

    /** The next stretch of sound: {@code frames} left and right pairs at 44,100 Hz, in an array that is reused. */
    default void play(short[] samples, int frames) {}

    /** The cartridge started a sound, which it had loaded under this name. */
    default void soundStarted(String file) {}

    default void songStarted(String file) {}

    /** The cartridge saved a file, or flushed or closed one that it had changed. */
    default void fileWritten(String name, byte[] contents) {}

    default void fileRemoved(String name) {}

    /** The cartridge is about to read one of its own files, outside the save folder. */
    default void fileFound(Path file) {}

    /** The cartridge looked for a file that does not exist. */
    default void fileNotFound(String name) {}
}
