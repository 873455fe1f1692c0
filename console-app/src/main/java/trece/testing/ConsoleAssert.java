package trece.testing;

import java.nio.file.Path;
import org.assertj.core.api.AbstractAssert;
import org.assertj.core.api.Assertions;
import trece.app.storage.replay.Transcript;
import trece.vm.host.Ending;

/** AssertJ assertions about a console. Its {@link #assertThat} can be imported beside AssertJ's own. */
public final class ConsoleAssert extends AbstractAssert<ConsoleAssert, TestConsole> {
    private ConsoleAssert(TestConsole console) {
        super(console, ConsoleAssert.class);
    }

    public static ConsoleAssert assertThat(TestConsole console) {
        return new ConsoleAssert(console).isNotNull();
    }

    public ConsoleAssert hasGlobal(String name, int value) {
        return has(name, actual.global(name), value);
    }

    public ConsoleAssert hasPixel(int x, int y, int colour) {
        return has("the pixel at (" + x + ", " + y + ")", actual.pixel(x, y), colour);
    }

    public ConsoleAssert hasChecksum(String checksum) {
        return has("the checksum", actual.checksum(), checksum);
    }

    public ConsoleAssert hasProcesses(String type, int count) {
        return has("the number of " + type, actual.processes(type).size(), count);
    }

    /** Verifies that the cartridge's calls of {@code say} printed exactly these lines, in order. */
    public ConsoleAssert hasSaid(String... lines) {
        Assertions.assertThat(actual.said()).as("what is said by %s", actual).containsExactly(lines);
        return this;
    }

    /** Verifies that the run so far matches a transcript file. */
    public ConsoleAssert hasTranscript(Path file) {
        Assertions.assertThat(String.join("\n", actual.transcript()))
                .as("the transcript of %s", actual)
                .isEqualTo(String.join("\n", Transcript.read(file).lines()));
        return this;
    }

    public ConsoleAssert isRunning() {
        return hasState(actual.ending().isEmpty(), "to be running");
    }

    /** Verifies that the cartridge ended with no process left. */
    public ConsoleAssert hasEnded() {
        return hasState(actual.ending().orElse(null) instanceof Ending.Finished, "to have no process left");
    }

    public ConsoleAssert hasExited(int code) {
        boolean exited = actual.ending().orElse(null) instanceof Ending.Exited exit && exit.code() == code;
        return hasState(exited, "to have exited with " + code);
    }

    /**
     * Verifies that the cartridge stopped at this runtime error, with a message that contains each of {@code texts}.
     */
    public ConsoleAssert hasFailed(int error, String... texts) {
        if (!(actual.ending().orElse(null) instanceof Ending.Failed failed)
                || failed.fault().number() != error) {
            return hasState(false, "to have stopped at error " + error);
        }
        for (String text : texts) {
            Assertions.assertThat(failed.fault().message()).contains(text);
        }
        return this;
    }

    private ConsoleAssert has(String what, Object value, Object expected) {
        Assertions.assertThat(value).as("%s in %s", what, actual).isEqualTo(expected);
        return this;
    }

    private ConsoleAssert hasState(boolean matches, String expectation) {
        if (!matches) {
            failWithMessage("Expected the cartridge %s, but found %s", expectation, actual);
        }
        return this;
    }
}
