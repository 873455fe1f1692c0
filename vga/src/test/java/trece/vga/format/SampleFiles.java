package trece.vga.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import trece.vga.Font;
import trece.vga.Glyph;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.Samples;

/** A small valid file of each kind. */
final class SampleFiles {
    private SampleFiles() {}

    static byte[] of(GraphicFormat format, Random random) {
        Palette palette = Samples.palette(random);
        Graphic graphic = Samples.graphic(random, 80);
        return switch (format) {
            case PAL -> PalFile.write(palette);
            case MAP -> new MapFile(7, "año\0left over", palette, graphic).write();
            case FPG ->
                new FpgFile(
                                palette,
                                List.of(
                                        new FpgFile.Entry(999, "ship", "SHIP.MAP", graphic),
                                        new FpgFile.Entry(1, "", "", Samples.graphic(random, 9))))
                        .write();
            case FNT -> {
                List<Glyph> glyphs = new ArrayList<>(Collections.nCopies(Font.CHARACTERS, Glyph.MISSING));
                glyphs.set('A', new Glyph(graphic, 2));
                glyphs.set('z', new Glyph(Samples.bitmap(random, 3, 5), -1));
                yield new FntFile(palette, 31, new Font(glyphs)).write();
            }
            case PCX -> new PcxFile(palette, graphic).write();
            case PNG -> PngFile.writeSprite(graphic, palette);
        };
    }

    /** Reads a file as this format, and writes it again. */
    static byte[] rewrite(GraphicFormat format, byte[] file, Consumer<String> warnings) throws FormatException {
        return switch (format) {
            case PAL -> PalFile.write(PalFile.read(file));
            case MAP -> MapFile.read(file, warnings).write();
            case FPG -> FpgFile.read(file, warnings).write();
            case FNT -> FntFile.read(file, warnings).write();
            case PCX -> PcxFile.read(file, warnings).write();
            case PNG -> {
                PngFile png = PngFile.read(file);
                Palette palette = png.palette().orElseGet(Palette::new);
                yield PngFile.writeSprite(png.bitmap(palette), palette);
            }
        };
    }

    /** An animation of 4 by 2 pixels with one record, whose chunks are each given as a type and then bytes. */
    static byte[] flic(int[]... chunks) {
        ByteWriter body = new ByteWriter();
        for (int[] chunk : chunks) {
            body.i32(6 + chunk.length - 1).i16(chunk[0]);
            Arrays.stream(chunk).skip(1).forEach(body::u8);
        }
        ByteWriter file = new ByteWriter().padTo(6).i16(1).i16(4).i16(2).i16(8).padTo(Flic.HEADER_BYTES);
        file.i32(16 + body.toByteArray().length).i16(0xF1FA).i16(chunks.length).padTo(Flic.HEADER_BYTES + 16);
        return file.bytes(body.toByteArray()).toByteArray();
    }

    /** Overwrites a few bytes, mostly where sizes are kept, and may cut the file short. */
    static byte[] damage(byte[] file, Random random) {
        byte[] damaged = Arrays.copyOf(file, random.nextBoolean() ? file.length : random.nextInt(file.length + 1));
        int[] headers = {0, 1352, 1356 + 'A' * 16};
        for (int count = random.nextInt(6); count > 0 && damaged.length > 0; count--) {
            int at = random.nextBoolean() ? headers[random.nextInt(3)] + random.nextInt(72) : random.nextInt(1 << 16);
            damaged[at % damaged.length] = (byte) (random.nextBoolean() ? 0xFF : random.nextInt());
        }
        return damaged;
    }
}
