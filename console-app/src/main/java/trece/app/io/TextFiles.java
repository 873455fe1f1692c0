package trece.app.io;

import java.nio.file.Path;
import java.util.List;
import trece.vm.core.text.TextDecoder;

/** Reads text files: UTF-8, or UTF-16 with a byte order mark, with any line ends. */
public final class TextFiles {

    /** Ctrl+Z, which DOS editors append to a file. */
    private static final String END_OF_FILE = "\u001A";

    private TextFiles() {}

    public static List<String> lines(Path file, int maxBytes) {
        return read(file, maxBytes).lines().toList();
    }

    public static String read(Path file, int maxBytes) {
        String text = TextDecoder.decode(InputFiles.read(file, maxBytes));
        return text.endsWith(END_OF_FILE) ? text.substring(0, text.length() - 1) : text;
    }
}
