package trece.vga.format;

import java.util.function.Consumer;
import trece.vga.Graphic;
import trece.vga.Palette;

/**
 * DIV's single-graphic file.
 *
 * @param code the code that the graphic would have in an FPG
 * @param description up to 32 characters; any bytes after the terminating NUL are preserved
 */
public record MapFile(int code, String description, Palette palette, Graphic graphic) {
    /** The file has 16 bits for a side. */
    public static final int MAX_SIDE = 0xFFFF;

    static final int DESCRIPTION_BYTES = 32;
    static final int PALETTE_OFFSET = 48;

    private static final int HEADER_BYTES = 1394;

    /** Reads a file, and reports to {@code warnings} if it is truncated. */
    public static MapFile read(byte[] file, Consumer<String> warnings) throws FormatException {
        GraphicFormat.MAP.check(file, HEADER_BYTES);
        GraphicReader in = new GraphicReader(file, GraphicFormat.SIGNATURE_BYTES);
        int width = in.u16();
        int height = in.u16();
        MapFile map =
                new MapFile(in.i32(), in.text(DESCRIPTION_BYTES), in.palette(), in.graphic(width, height, in.u16()));
        in.reportOverrun(warnings);
        return map;
    }

    public byte[] write() {
        return new ByteWriter()
                .signature(GraphicFormat.MAP)
                .i16(graphic.width())
                .i16(graphic.height())
                .i32(code)
                .text(description, DESCRIPTION_BYTES)
                .palette(palette)
                .i16(graphic.points().size())
                .graphic(graphic)
                .toByteArray();
    }
}
