package trece.app.io;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** Reads text as editors and git leave it: UTF-8, or UTF-16 after its byte order mark, with any line ends. */
public final class TextFiles {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Ctrl+Z, with which a DOS editor ends a file. */
    private static final String END_OF_FILE = "\u001A";

    private TextFiles() {}

    public static List<String> lines(Path file, int maxBytes) {
        return read(file, maxBytes).lines().toList();
    }

    public static String read(Path file, int maxBytes) {
        byte[] bytes = InputFiles.read(file, maxBytes);
        // Neither byte of a UTF-16 mark can occur in UTF-8.
        boolean wide = bytes.length >= 2 && (bytes[0] & bytes[1] & 0xFE) == 0xFE;
        String text = new String(bytes, wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8);
        return text.substring(
                text.startsWith(BYTE_ORDER_MARK) ? 1 : 0, text.length() - (text.endsWith(END_OF_FILE) ? 1 : 0));
    }
}
