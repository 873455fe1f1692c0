package trece.vga.format;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The file formats that contain a palette. They are recognised by content, never by extension. */
public enum GraphicFormat {
    PAL("pal\u001A\r\n\0"),
    MAP("map\u001A\r\n\0"),
    FPG("fpg\u001A\r\n\0"),
    FNT("fnt\u001A\r\n\0"),
    PNG("\u0089PNG\r\n\u001A\n"),
    /** Has no signature, and so is tried last. */
    PCX("");

    /** The length of a DIV signature with the version byte after it. */
    static final int SIGNATURE_BYTES = 8;

    private final String signature;

    GraphicFormat(String signature) {
        this.signature = signature;
    }

    /** The format of a file, or null if it is none of these. */
    public static @Nullable GraphicFormat of(byte[] file) {
        for (GraphicFormat format : values()) {
            if (format.matches(file)) {
                return format;
            }
        }
        return null;
    }

    /** The exception for a file of the wrong format; {@code wanted} reads like "a MAP or a PCX". */
    public static FormatException mismatch(byte[] file, String wanted) {
        if (file.length == 0) {
            return new FormatException("it is empty");
        }
        GraphicFormat format = of(file);
        String foreign = format == null ? ForeignImages.nameOf(file) : null;
        if (foreign != null) {
            return new FormatException("it is " + foreign + ", which Trece does not read; the images that it reads are"
                    + " PNG, run-length PCX of 256 colours, and DIV's own");
        }
        return new FormatException(
                format == null ? "it does not start like " + wanted : "it is " + format.named() + ", not " + wanted);
    }

    /** Throws if the file has another format, or is shorter than its fixed header. */
    void check(byte[] file, int headerBytes) throws FormatException {
        if (of(file) != this) {
            throw mismatch(file, named());
        }
        if (file.length < headerBytes) {
            throw new FormatException(
                    "it ends after " + file.length + " bytes, and its header alone takes " + headerBytes);
        }
    }

    byte[] signature() {
        return signature.getBytes(StandardCharsets.ISO_8859_1);
    }

    private String named() {
        return (this == FPG || this == FNT ? "an " : "a ") + name();
    }

    private boolean matches(byte[] file) {
        if (this == PCX) {
            return PcxFile.isPcx(file);
        }
        int length = signature.length();
        return file.length >= length && Arrays.equals(file, 0, length, signature(), 0, length);
    }
}
