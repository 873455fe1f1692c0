package trece.vm.core.text;

import java.nio.charset.Charset;

/** Code page 850, the encoding of every string in memory. */
public final class Cp850 {
    public static final Charset CHARSET = Charset.forName("IBM850");

    private Cp850() {}

    public static String decode(byte[] text) {
        return new String(text, CHARSET);
    }

    /** A character that the code page lacks becomes a question mark. */
    public static byte[] encode(String text) {
        return text.getBytes(CHARSET);
    }
}
