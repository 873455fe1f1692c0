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
 * A command's standard output and standard error. Printed text may come from a cartridge, so control characters are
 * escaped.
 *
 * @param out results; unlike {@code System.out}, it throws when a write fails
 * @param err messages for the user
 */
public record Terminal(OutputStream out, PrintStream err) {

    public static Terminal standard() {
        return new Terminal(new FileOutputStream(FileDescriptor.out), System.err);
    }

    /** Whether standard output is a terminal. From Java 22 on, a {@link Console} exists even when it is not. */
    public boolean isInteractive() {
        Console console = out instanceof FileOutputStream ? System.console() : null;
        try {
            return console != null
                    && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    public boolean supportsColour() {
        return isInteractive() && Ansi.AUTO.enabled() && !"dumb".equals(System.getenv("TERM"));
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
