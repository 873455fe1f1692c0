package trece.app.asset;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import trece.app.asset.Notes.Item;
import trece.app.io.AtomicFiles;
import trece.app.io.UserError;
import trece.vga.Bitmap;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.format.FntFile;
import trece.vga.format.FpgFile;
import trece.vga.format.MapFile;
import trece.vga.format.PngFile;

/** Turns a DIV file into PNGs and their notes. Nothing is written until all of it is known to be possible. */
final class Exporter {
    private static final int SWATCHES_A_ROW = 16;
    private static final int SWATCH_PIXELS = 8;

    private final Path target;
    private final boolean overwrite;
    private final Map<Path, byte[]> files = new LinkedHashMap<>();

    /** The target is a folder for an FPG, and a PNG for anything else. */
    Exporter(Path target, boolean overwrite) {
        this.target = target;
        this.overwrite = overwrite;
    }

    void export(FpgFile library) {
        Notes notes = new Notes(Notes.inFolder(target));
        for (FpgFile.Entry entry : library.entries()) {
            String name = String.format(Locale.ROOT, "%03d.png", entry.code());
            for (int twin = 2; notes.headings().contains(name); twin++) {
                name = String.format(Locale.ROOT, "%03d-%d.png", entry.code(), twin);
            }
            note(notes, name, entry.code(), entry.description(), entry.graphic());
            notes.put(name, Item.NAME, NoteValues.fromText(entry.fileName()));
            if (Size.of(entry.graphic()).isEmpty()) {
                notes.put(name, Item.SIZE, Size.of(entry.graphic()));
            } else {
                addSprite(target.resolve(name), entry.graphic(), library.palette());
            }
        }
        write(notes, library.palette());
    }

    void export(MapFile map) {
        Notes notes = new Notes(Notes.beside(target));
        note(notes, Notes.WHOLE, map.code(), map.description(), map.graphic());
        addSprite(target, map.graphic(), map.palette());
        write(notes, map.palette());
    }

    void export(FntFile font) {
        Notes notes = new Notes(Notes.beside(target));
        notes.put(Notes.WHOLE, Item.SETS, font.characterSets());
        notes.put(Notes.WHOLE, Item.BLANKS, NoteValues.fromCodes(font.blanks()));
        addSprite(target, new FontSheet(notes).draw(font.font()), font.palette());
        write(notes, font.palette());
    }

    void export(Palette palette) {
        Bitmap swatches = new Bitmap(SWATCHES_A_ROW * SWATCH_PIXELS, SWATCHES_A_ROW * SWATCH_PIXELS);
        for (int y = 0; y < swatches.height(); y++) {
            for (int x = 0; x < swatches.width(); x++) {
                swatches.set(x, y, y / SWATCH_PIXELS * SWATCHES_A_ROW + x / SWATCH_PIXELS);
            }
        }
        files.put(target, PngFile.write(swatches, palette));
        write(new Notes(Notes.beside(target)), palette);
    }

    private static void note(Notes notes, String heading, int code, String description, Graphic graphic) {
        notes.put(heading, Item.CODE, code);
        notes.put(heading, Item.DESCRIPTION, NoteValues.fromText(description));
        notes.put(heading, Item.POINTS, NoteValues.fromPoints(graphic.points()));
    }

    private void addSprite(Path file, Bitmap bitmap, Palette palette) {
        if (bitmap.pixels().length == 0 || bitmap.pixels().length > PngFile.MAX_PIXELS) {
            throw new IllegalArgumentException(
                    "a picture is " + Size.of(bitmap) + ", and a PNG has 1 to " + PngFile.MAX_PIXELS + " pixels");
        }
        files.put(file, PngFile.writeSprite(bitmap, palette));
    }

    private void write(Notes notes, Palette palette) {
        notes.put(Notes.WHOLE, Item.PALETTE, NoteValues.fromPalette(palette));
        files.put(notes.file(), notes.text().getBytes(StandardCharsets.UTF_8));
        for (Path file : files.keySet()) {
            if (!overwrite && Files.exists(file)) {
                throw new UserError(file + " exists, and may hold your work; --force replaces it");
            }
        }
        files.forEach(AtomicFiles::write);
    }
}
