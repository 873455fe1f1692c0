package trece.vm.compiler.source;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Arrays;
import trece.vm.core.text.Cp850;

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

    private SourceFile(String name, String text) {
        this.name = name;
        this.text = text;
        lineStarts = findLines(text);
    }

    /** Reads UTF-8 if the bytes are valid as that, UTF-16 if they start like it, and otherwise code page 850. */
    public static SourceFile of(String name, byte[] bytes) {
        return of(name, decode(bytes));
    }

    public static SourceFile of(String name, String text) {
        int end = text.indexOf(END_OF_FILE);
        String body = text.substring(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0, end < 0 ? text.length() : end);
        return new SourceFile(name, composed(body.replace("\r\n", "\n").replace('\r', '\n')));
    }

    /** Joins accents to their letters, as the code page has them. Most sources are spared loading the tables. */
    private static String composed(String text) {
        for (int i = 0; i < ACCENTS.length(); i++) {
            if (text.indexOf(ACCENTS.charAt(i)) >= 0) {
                return Normalizer.normalize(text, Normalizer.Form.NFC);
            }
        }
        return text;
    }

    /** What messages call the file. */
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

    /** The line that holds this offset into the text. */
    public int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    public int columnAt(int offset) {
        return offset - lineStarts[lineAt(offset) - 1] + 1;
    }

    private static String decode(byte[] bytes) {
        if (bytes.length >= 2) {
            if ((bytes[0] == (byte) 0xFF && bytes[1] == (byte) 0xFE) || (bytes[0] != 0 && bytes[1] == 0)) {
                return new String(bytes, StandardCharsets.UTF_16LE);
            }
            if ((bytes[0] == (byte) 0xFE && bytes[1] == (byte) 0xFF) || (bytes[0] == 0 && bytes[1] != 0)) {
                return new String(bytes, StandardCharsets.UTF_16BE);
            }
        }
        boolean marked =
                bytes.length >= 3 && bytes[0] == (byte) 0xEF && bytes[1] == (byte) 0xBB && bytes[2] == (byte) 0xBF;
        int start = marked ? 3 : 0;
        int end = start;
        while (end < bytes.length && bytes[end] != END_OF_FILE) {
            end++;
        }
        Charset charset = isUtf8(ByteBuffer.wrap(bytes, start, end - start)) ? StandardCharsets.UTF_8 : Cp850.CHARSET;
        return new String(bytes, start, end - start, charset);
    }

    private static boolean isUtf8(ByteBuffer bytes) {
        try {
            StandardCharsets.UTF_8.newDecoder().decode(bytes);
            return true;
        } catch (CharacterCodingException e) {
            return false;
        }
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
