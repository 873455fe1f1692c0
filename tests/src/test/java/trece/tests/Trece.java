package trece.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import trece.app.cli.CommandDispatcher;
import trece.app.io.Terminal;

/** A call of the command line, in this JVM, with all that it printed. */
public record Trece(int status, String output) {
    public static Trece call(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(out, new PrintStream(out, true, StandardCharsets.UTF_8));
        int status = CommandDispatcher.execute(
                terminal, Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Trece(status, out.toString(StandardCharsets.UTF_8));
    }

    public static String succeeds(Object... arguments) {
        Trece call = call(arguments);
        assertThat(call.status()).as(call.output()).isZero();
        return call.output();
    }
}
