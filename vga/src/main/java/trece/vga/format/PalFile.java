package trece.vga.format;

import trece.vga.Palette;

/** DIV's palette file. */
public final class PalFile {
    private PalFile() {}

    /** Reads the palette of a file in any {@link GraphicFormat}, as {@code load_pal} does. */
    public static Palette read(byte[] file) throws FormatException {
        GraphicFormat format = GraphicFormat.of(file);
        if (format == null) {
            throw GraphicFormat.mismatch(file, "a PAL, MAP, FPG, FNT, PCX or PNG");
        }
        return switch (format) {
            case PAL, FPG, FNT -> block(format, file, GraphicFormat.SIGNATURE_BYTES);
            case MAP -> block(format, file, MapFile.PALETTE_OFFSET);
            case PCX -> PcxFile.lastPalette(file);
            case PNG ->
                PngFile.read(file)
                        .palette()
                        .orElseThrow(
                                () -> new FormatException(
                                        "it is a true-colour PNG, which has no palette; trece asset convert FILE.png FILE.pal computes one"));
        };
    }

    public static byte[] write(Palette palette) {
        return new ByteWriter().signature(GraphicFormat.PAL).palette(palette).toByteArray();
    }

    private static Palette block(GraphicFormat format, byte[] file, int offset) throws FormatException {
        format.check(file, offset + Palette.BYTES);
        return new GraphicReader(file, offset).palette();
    }
}
