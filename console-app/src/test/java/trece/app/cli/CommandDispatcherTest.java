package trece.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import org.junit.jupiter.api.Test;
import trece.app.io.Terminal;

class CommandDispatcherTest {
    @Test
    void aNameThatThisSystemRefusesIsNotReportedAsABug() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(OutputStream.nullOutputStream(), new PrintStream(err, true));

        int status = CommandDispatcher.report(new InvalidPathException("what?.prg", "Illegal char <?>"), terminal);

        assertThat(status).isEqualTo(2);
        assertThat(err.toString(StandardCharsets.UTF_8)).startsWith("trece: what?.prg is not a file name here");
    }
}
