package trece.vga.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import trece.vga.Graphic;
import trece.vga.Palette;

/**
 * DIV's graphics library file.
 *
 * @param entries in file order; if two have the same code, the later one is used
 */
public record FpgFile(Palette palette, List<Entry> entries) {
    public static final int MAX_CODE = 999;

    private static final int HEADER_BYTES = 1352;
    private static final int ENTRY_HEADER_BYTES = 64;
    private static final int FILE_NAME_BYTES = 12;

    /**
     * One graphic of the library.
     *
     * @param description as in a {@link MapFile}
     * @param fileName up to 12 characters: the MAP that it came from
     */
    public record Entry(int code, String description, String fileName, Graphic graphic) {}

    public FpgFile {
        entries = List.copyOf(entries);
    }

    /** Reads a file up to the first invalid record, and reports to {@code warnings} if it is truncated. */
    public static FpgFile read(byte[] file, Consumer<String> warnings) throws FormatException {
        GraphicFormat.FPG.check(file, HEADER_BYTES);
        GraphicReader in = new GraphicReader(file, GraphicFormat.SIGNATURE_BYTES);
        Palette palette = in.palette();
        List<Entry> entries = new ArrayList<>();
        while (in.remaining() >= ENTRY_HEADER_BYTES) {
            long start = in.position();
            int code = in.i32();
            int length = in.i32();
            if (code < 1 || code > MAX_CODE || length < ENTRY_HEADER_BYTES) {
                break;
            }
            String description = in.text(MapFile.DESCRIPTION_BYTES);
            String fileName = in.text(FILE_NAME_BYTES);
            entries.add(new Entry(code, description, fileName, in.graphic(in.i32(), in.i32(), in.i32())));
            in.seek(start + length);
        }
        in.reportOverrun(warnings);
        return new FpgFile(palette, entries);
    }

    public byte[] write() {
        ByteWriter out = new ByteWriter().signature(GraphicFormat.FPG).palette(palette);
        for (Entry entry : entries) {
            Graphic graphic = entry.graphic();
            int points = graphic.points().size();
            out.i32(entry.code())
                    .i32(ENTRY_HEADER_BYTES + 2 * Short.BYTES * points + graphic.pixels().length)
                    .text(entry.description(), MapFile.DESCRIPTION_BYTES)
                    .text(entry.fileName(), FILE_NAME_BYTES)
                    .i32(graphic.width())
                    .i32(graphic.height())
                    .i32(points)
                    .graphic(graphic);
        }
        return out.toByteArray();
    }
}
