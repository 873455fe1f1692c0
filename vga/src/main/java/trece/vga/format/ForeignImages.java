package trece.vga.format;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognises image files that Trece does not read, so that an error can say what a file is. */
final class ForeignImages {
    private record Signature(int offset, String bytes, String format) {}

    private static final List<Signature> SIGNATURES = List.of(
            new Signature(0, "\u00FF\u00D8\u00FF", "a JPEG"),
            new Signature(0, "GIF8", "a GIF"),
            new Signature(0, "BM", "a BMP"),
            new Signature(8, "WEBP", "a WebP image"),
            new Signature(0, "II*\0", "a TIFF"),
            new Signature(0, "MM\0*", "a TIFF"),
            new Signature(0, "8BPS", "a Photoshop file"),
            new Signature(0, "gimp xcf", "a GIMP file"),
            new Signature(4, "\u00E0\u00A5", "an Aseprite file"),
            new Signature(0, "\u001F\u008B", "a gzip file, as Fenix and BennuGD write"),
            new Signature(1, "16\u001A\r\n", "a 16-bit file of Fenix or BennuGD"),
            new Signature(1, "32\u001A\r\n", "a 32-bit file of BennuGD"));

    private ForeignImages() {}

    /** What a file of no {@link GraphicFormat} is, as in "a JPEG", or null if that is unknown. */
    static @Nullable String nameOf(byte[] contents) {
        ByteReader file = new ByteReader(contents);
        for (Signature signature : SIGNATURES) {
            if (file.has(signature.offset(), signature.bytes())) {
                return signature.format();
            }
        }
        return PcxFile.nameOfVariant(file);
    }
}
