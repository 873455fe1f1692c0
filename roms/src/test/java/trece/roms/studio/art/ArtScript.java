package trece.roms.studio.art;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import trece.roms.studio.script.Block;
import trece.roms.studio.script.Line;
import trece.vga.Bitmap;
import trece.vga.Font;
import trece.vga.Glyph;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.Point;
import trece.vga.format.FntFile;
import trece.vga.format.FpgFile;
import trece.vga.format.PngFile;

/** Turns a cartridge's art script into its FPG, its fonts and its label. */
public final class ArtScript {
    /** The FNT header's bits for digits, capitals, small letters and symbols. */
    private static final int CHARACTER_SETS = 0b1111;

    private final Painter painter = new Painter();
    private final Typeface typeface = new Typeface();
    private final List<FpgFile.Entry> entries = new ArrayList<>();
    private final Map<String, byte[]> files = new TreeMap<>();

    private ArtScript() {}

    /** Returns the files by name. */
    public static Map<String, byte[]> build(String cartridge, List<Block> blocks) {
        ArtScript script = new ArtScript();
        blocks.forEach(script::read);
        script.files.put(cartridge + ".fpg", new FpgFile(script.palette(), script.entries).write());
        return script.files;
    }

    private void read(Block block) {
        switch (block.head().verb()) {
            case "ramps" -> block.body().forEach(painter.colours::define);
            case "legend" -> painter.grids.defineLegend(block, painter.colours);
            case "grid" -> painter.grids.define(block);
            case "model" -> painter.models.put(block.name(), SolidModel.of(block));
            case "strokes" -> block.body().forEach(letter -> painter.letters.put(letter.verb(), letter));
            case "glyphs" -> typeface.define(block);
            case "graph" -> graph(block);
            case "font" -> files.put("fnt/" + block.name() + ".fnt", font(block.head()));
            case "label" -> files.put("label.png", PngFile.write(bitmap(painter.paint(block, 0, 1)), palette()));
            default ->
                throw block.head().error("no block is called " + block.head().verb());
        }
    }

    /** {@code graph CODE NAME size=W,H frames=N centre=X,Y}; the frames take consecutive codes. */
    private void graph(Block block) {
        Line head = block.head();
        int frames = head.whole("frames", 1);
        double[] centre = head.numbers("centre");
        List<Point> points = centre.length == 0 ? List.of() : List.of(new Point((int) centre[0], (int) centre[1]));
        for (int frame = 0; frame < frames; frame++) {
            int code = Integer.parseInt(block.name()) + frame;
            ArtCanvas canvas = painter.paint(block, frame, frames);
            if (painter.graphs.put(code, canvas) != null) {
                throw head.error("code " + code + " is taken");
            }
            entries.add(new FpgFile.Entry(code, head.word(1), "", new Graphic(bitmap(canvas), points)));
        }
    }

    private byte[] font(Line line) {
        List<Glyph> glyphs = new ArrayList<>(Collections.nCopies(Font.CHARACTERS, Glyph.MISSING));
        typeface.cut(line, painter.colours).forEach((character, canvas) -> {
            glyphs.set(character, new Glyph(bitmap(canvas), 0));
            glyphs.set(Character.toLowerCase(character), glyphs.get(character));
        });
        return new FntFile(palette(), CHARACTER_SETS, new Font(glyphs)).write();
    }

    private Palette palette() {
        return new Palette(painter.colours.channels());
    }

    private static Bitmap bitmap(ArtCanvas canvas) {
        return new Bitmap(canvas.width, canvas.height, canvas.pixels);
    }
}
