package trece.app.io;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.apache.commons.io.output.WriterOutputStream;
import picocli.CommandLine.Help.Ansi;
import trece.vm.core.text.ControlCharacters;

/**
 * A command's standard output and standard error. Printed text may come from a cartridge, so control characters are
 * escaped.
 */
public final class Terminal {
    private final FailureRecordingStream out;
    private final PrintStream err;
    private final boolean interactive;

    public Terminal(OutputStream out, PrintStream err) {
        this(out, err, false);
    }

    private Terminal(OutputStream out, PrintStream err, boolean interactive) {
        this.out = new FailureRecordingStream(out);
        this.err = err;
        this.interactive = interactive;
    }

    /** Output to a file or a pipe is UTF-8. Output to a terminal is in the terminal's charset, as Windows' consoles need. */
    public static Terminal standard() {
        OutputStream out = new FileOutputStream(FileDescriptor.out);
        Optional<Console> console = Optional.ofNullable(System.console()).filter(Terminal::isTerminal);
        return console.isEmpty()
                ? new Terminal(out, System.err)
                : new Terminal(transcoding(out, console.get().charset()), System.err, true);
    }

    /** Converts the UTF-8 that is written to it into another charset. */
    static OutputStream transcoding(OutputStream out, Charset charset) {
        try {
            return WriterOutputStream.builder()
                    .setWriter(new OutputStreamWriter(out, charset))
                    .setCharset(StandardCharsets.UTF_8)
                    .get();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** From Java 22 on, a {@link Console} exists even when the streams are redirected. */
    private static boolean isTerminal(Console console) {
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    /** For results. Unlike {@code System.out}, it throws when a write fails. */
    public OutputStream out() {
        return out;
    }

    /** For messages to the user. */
    public PrintStream err() {
        return err;
    }

    /** The error to report if anything that was printed to standard output has been lost. */
    public Optional<UserError> outputFailure() {
        return out.failure().map(cause -> UserError.writing("standard output", cause));
    }

    /** Whether standard output is a terminal. */
    public boolean isInteractive() {
        return interactive;
    }

    /** An empty {@code NO_COLOR} counts as unset, as no-color.org specifies; picocli would take it as set. */
    public boolean supportsColour() {
        String term = System.getenv("TERM");
        return isInteractive()
                && !"dumb".equals(term)
                && ("".equals(System.getenv("NO_COLOR")) ? term != null : Ansi.AUTO.enabled());
    }

    public void println(String text) {
        printRaw(ControlCharacters.escape(text) + System.lineSeparator());
    }

    /** Prints without escaping. Only for Trece's own text, such as colour codes. */
    public void printRaw(String text) {
        PrintStream printer = new PrintStream(out, false, StandardCharsets.UTF_8);
        printer.print(text);
        printer.flush();
    }

    public void printError(String message) {
        err.println(ControlCharacters.escape(message));
    }

    public void warn(String message) {
        printError("trece: warning: " + message);
    }

    /** Quotes an argument, if it needs that, for a command line that is suggested to the user. */
    public static String quoted(Object word) {
        String text = word.toString();
        return text.matches("[\\p{L}\\p{N}_./\\\\:-]+") ? text : '"' + text + '"';
    }
}
