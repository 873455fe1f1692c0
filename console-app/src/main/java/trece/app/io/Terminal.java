package trece.app.io;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import picocli.CommandLine.Help.Ansi;
import trece.vm.core.text.ControlCharacters;

/**
 * The two streams that a command prints to. Whatever passes through here may hold a cartridge's text, so control
 * characters are shown and not obeyed.
 *
 * @param out results; a stream that reports a closed pipe, which {@code System.out} would hide
 * @param err messages for people
 */
public record Terminal(OutputStream out, PrintStream err) {

    public static Terminal standard() {
        return new Terminal(new FileOutputStream(FileDescriptor.out), System.err);
    }

    /** Whether a person is watching standard output. */
    public boolean isInteractive() {
        Console console = out instanceof FileOutputStream ? System.console() : null;
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    public boolean showsColour() {
        return isInteractive() && Ansi.AUTO.enabled() && !"dumb".equals(System.getenv("TERM"));
    }

    public void println(String text) {
        printRaw(ControlCharacters.escape(text) + System.lineSeparator());
    }

    /** Prints text of our own, which may move the cursor or set a colour. */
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

    /** A word of a command that the user is told to type. */
    public static String quoted(Object word) {
        String text = word.toString();
        return text.matches("[\\p{L}\\p{N}_./\\\\:-]+") ? text : '"' + text + '"';
    }
}
