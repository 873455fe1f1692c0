package trece.tests.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import trece.app.cli.CommandDispatcher;
import trece.app.io.Terminal;

/** A command line that is run in this JVM. */
record TreceCall(List<String> arguments) {
    static TreceCall of(Object... arguments) {
        return new TreceCall(List.of()).with(arguments);
    }

    TreceCall with(Object... more) {
        return new TreceCall(Stream.concat(arguments.stream(), Stream.of(more).map(String::valueOf))
                .toList());
    }

    /** Runs the command, checks its exit status, and returns all that it printed. */
    String exitsWith(int status) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(out, new PrintStream(out, true, StandardCharsets.UTF_8));
        int actual = CommandDispatcher.execute(terminal, arguments.toArray(String[]::new));
        String output = out.toString(StandardCharsets.UTF_8);
        assertThat(actual).as(output).isEqualTo(status);
        return output;
    }

    /** Runs a {@code run} command without a window, and returns the transcript that it wrote into {@code folder}. */
    List<String> transcript(Path folder) throws IOException {
        Path transcript = folder.resolve("transcript");
        with("--headless", "--transcript", transcript).exitsWith(0);
        return Files.readAllLines(transcript);
    }
}
