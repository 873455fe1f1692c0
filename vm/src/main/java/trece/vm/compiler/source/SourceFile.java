package trece.vm.compiler.source;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import trece.vm.core.text.Cp850;
import trece.vm.core.text.TextDecoder;

/** The text of a program, decoded, with {@code \n} for every line end. Lines and columns count from 1. */
public final class SourceFile {
    /** The most characters that compile: over twenty times the largest known program. */
    public static final int MAX_LENGTH = 4 << 20;

    /** A file with more bytes than this is too long in any encoding, and need not be read. */
    public static final int MAX_BYTES = 4 * MAX_LENGTH;

    /** Ctrl+Z, with which DOS editors ended a file. */
    private static final char END_OF_FILE = 0x1A;

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Combining grave, acute, circumflex, tilde, diaeresis, ring and cedilla. */
    private static final String ACCENTS = "\u0300\u0301\u0302\u0303\u0308\u030A\u0327";

    private final String name;
    private final String text;
    private final int[] lineStarts;
    private final @Nullable SourceFile uncomposed;

    private SourceFile(String name, String text, @Nullable SourceFile uncomposed) {
        this.uncomposed = uncomposed;
        this.name = name;
        this.text = text;
        lineStarts = findLines(text);
    }

    /** Decodes a file. Without a byte order mark it may be UTF-16, UTF-8 or, as DIV saved it, code page 850. */
    public static SourceFile of(String name, byte[] bytes) {
        return of(name, TextDecoder.decode(bytes, unmarkedCharset(bytes)));
    }

    public static SourceFile of(String name, String text) {
        String body = beforeEndOfFile(text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text);
        String lines = body.replace("\r\n", "\n").replace('\r', '\n');
        String composed = composed(lines);
        return new SourceFile(name, composed, composed.equals(lines) ? null : new SourceFile(name, lines, null));
    }

    private static String beforeEndOfFile(String text) {
        int end = text.indexOf(END_OF_FILE);
        return end < 0 ? text : text.substring(0, end);
    }

    /**
     * Composes accents with their letters (NFC), as code page 850 has them. The scan avoids loading the Unicode tables
     * for sources that need no change.
     */
    private static String composed(String text) {
        for (int i = 0; i < ACCENTS.length(); i++) {
            if (text.indexOf(ACCENTS.charAt(i)) >= 0) {
                return Normalizer.normalize(text, Normalizer.Form.NFC);
            }
        }
        return text;
    }

    /** The name that messages show. */
    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    /** A final line end does not start another line. */
    public int lineCount() {
        return lineStarts.length - (text.endsWith("\n") ? 1 : 0);
    }

    /** A line without its end; empty if there is no such line. */
    public String line(int number) {
        if (number < 1 || number > lineStarts.length) {
            return "";
        }
        return text.substring(
                lineStarts[number - 1], number < lineStarts.length ? lineStarts[number] - 1 : text.length());
    }

    /** Whether the text differs from the file's because accents were joined to their letters. */
    public boolean hasComposedAccents() {
        return uncomposed != null;
    }

    /** As {@link #line}, but with accents that were saved apart from their letters still apart, as an editor has them. */
    public String uncomposedLine(int number) {
        return (uncomposed == null ? this : uncomposed).line(number);
    }

    /** The offset of a line's first character, or the end of the text if there is no such line. */
    public int lineStart(int number) {
        return number > lineStarts.length ? text.length() : lineStarts[Math.max(1, number) - 1];
    }

    /** The line that holds this offset into the text. */
    public int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    public int columnAt(int offset) {
        return offset - lineStarts[lineAt(offset) - 1] + 1;
    }

    /** Release 1.0 accepted UTF-16 without a mark. A program starts with ASCII, so one of its first two bytes is 0. */
    private static Charset unmarkedCharset(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) {
            return bytes[0] == 0 ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
        }
        return isUtf8(bytes) ? StandardCharsets.UTF_8 : Cp850.CHARSET;
    }

    /** Whether the bytes are valid UTF-8 up to Ctrl+Z, after which DOS editors left garbage. */
    private static boolean isUtf8(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        StandardCharsets.UTF_8.newDecoder().decode(buffer, CharBuffer.allocate(bytes.length), true);
        return !buffer.hasRemaining() || Cp850.decode(bytes).lastIndexOf(END_OF_FILE, buffer.position()) >= 0;
    }

    private static int[] findLines(String text) {
        int[] starts = new int[256];
        int count = 1;
        for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
            if (count == starts.length) {
                starts = Arrays.copyOf(starts, count * 2);
            }
            starts[count++] = end + 1;
        }
        return Arrays.copyOf(starts, count);
    }
}
