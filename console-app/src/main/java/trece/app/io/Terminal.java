package trece.app.io;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/**
 * The two streams that a command prints to. Whatever passes through here may hold a cartridge's text, so control
 * characters are shown and not obeyed.
 *
 * @param out results; a stream that reports a closed pipe, which {@code System.out} would hide
 * @param err messages for people
 */
public record Terminal(OutputStream out, PrintStream err) {
    private static final char CONTROL_PICTURES = '\u2400';
    private static final char REPLACEMENT = '\uFFFD';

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
        return isInteractive() && System.getenv("NO_COLOR") == null && !"dumb".equals(System.getenv("TERM"));
    }

    public void println(String text) {
        printRaw(escapeControls(text) + System.lineSeparator());
    }

    /** Prints text of our own, which may move the cursor or set a colour. */
    public void printRaw(String text) {
        PrintStream printer = new PrintStream(out, false, StandardCharsets.UTF_8);
        printer.print(text);
        printer.flush();
    }

    public void printError(String message) {
        err.println(escapeControls(message));
    }

    public void warn(String message) {
        printError("trece: warning: " + message);
    }

    /** A word of a command that the user is told to type. */
    public static String quoted(Object word) {
        String text = word.toString();
        return text.matches("[\\p{L}\\p{N}_./\\\\:-]+") ? text : '"' + text + '"';
    }

    /** Replaces each control character but the line feed and the tab with a visible one. */
    public static String escapeControls(String text) {
        char[] characters = text.replace("\r\n", "\n").toCharArray();
        for (int i = 0; i < characters.length; i++) {
            char c = characters[i];
            if ((Character.isISOControl(c) && c != '\n' && c != '\t') || c > REPLACEMENT) {
                characters[i] = c < ' ' ? (char) (CONTROL_PICTURES + c) : REPLACEMENT;
            }
        }
        return new String(characters);
    }
}
