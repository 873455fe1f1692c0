package trece.vm.core.text;

import static org.apache.commons.io.ByteOrderMark.UTF_16BE;
import static org.apache.commons.io.ByteOrderMark.UTF_16LE;
import static org.apache.commons.io.ByteOrderMark.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.apache.commons.io.input.BOMInputStream;

/** Turns the bytes of a text file into a string. Every text format is read through this class. */
public final class TextDecoder {
    private TextDecoder() {}

    /** Decodes UTF-8, or UTF-16 after its byte order mark. The result has no mark. */
    public static String decode(byte[] bytes) {
        return decode(bytes, StandardCharsets.UTF_8);
    }

    /** As {@link #decode(byte[])}, with the charset of a file that has no byte order mark. */
    public static String decode(byte[] bytes, Charset unmarked) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(new ByteArrayInputStream(bytes))
                .setByteOrderMarks(UTF_8, UTF_16LE, UTF_16BE)
                .get()) {
            Charset charset = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : unmarked;
            return new String(in.readAllBytes(), charset);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
