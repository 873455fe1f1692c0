package trece.app.storage.asset;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.app.storage.asset.AssetMetadata.Item;
import trece.vga.Bitmap;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.format.FntFile;
import trece.vga.format.FpgFile;
import trece.vga.format.MapFile;
import trece.vga.format.PngFile;

/** Converts a DIV file to PNGs and a metadata file. Nothing is written until every output has been checked. */
public final class PngExporter {
    private static final int SWATCHES_PER_ROW = 16;
    private static final int SWATCH_PIXELS = 8;

    private final Path target;
    private final boolean overwrite;
    private final Map<Path, byte[]> files = new LinkedHashMap<>();

    /** The target is a folder for an FPG, and a PNG for anything else. */
    public PngExporter(Path target, boolean overwrite) {
        this.target = target;
        this.overwrite = overwrite;
    }

    public void export(FpgFile library) {
        AssetMetadata metadata = new AssetMetadata(AssetMetadata.inFolder(target));
        for (FpgFile.Entry entry : library.entries()) {
            String name = String.format(Locale.ROOT, "%03d.png", entry.code());
            for (int duplicate = 2; metadata.headings().contains(name); duplicate++) {
                name = String.format(Locale.ROOT, "%03d-%d.png", entry.code(), duplicate);
            }
            putGraphic(metadata, name, entry.code(), entry.description(), entry.graphic());
            metadata.put(name, Item.NAME, MetadataValues.fromText(entry.fileName()));
            if (PixelSize.of(entry.graphic()).isEmpty()) {
                metadata.put(name, Item.SIZE, PixelSize.of(entry.graphic()));
            } else {
                addSprite(target.resolve(name), entry.graphic(), library.palette());
            }
        }
        write(metadata, library.palette());
    }

    public void export(MapFile map) {
        AssetMetadata metadata = new AssetMetadata(AssetMetadata.beside(target));
        putGraphic(metadata, AssetMetadata.WHOLE, map.code(), map.description(), map.graphic());
        addSprite(target, map.graphic(), map.palette());
        write(metadata, map.palette());
    }

    public void export(FntFile font) {
        AssetMetadata metadata = new AssetMetadata(AssetMetadata.beside(target));
        metadata.put(AssetMetadata.WHOLE, Item.SETS, font.characterSets());
        metadata.put(AssetMetadata.WHOLE, Item.BLANKS, MetadataValues.fromCodes(font.blanks()));
        addSprite(target, new FontSheet(metadata).draw(font.font()), font.palette());
        write(metadata, font.palette());
    }

    public void export(Palette palette) {
        Bitmap swatches = new Bitmap(SWATCHES_PER_ROW * SWATCH_PIXELS, SWATCHES_PER_ROW * SWATCH_PIXELS);
        for (int y = 0; y < swatches.height(); y++) {
            for (int x = 0; x < swatches.width(); x++) {
                swatches.set(x, y, y / SWATCH_PIXELS * SWATCHES_PER_ROW + x / SWATCH_PIXELS);
            }
        }
        files.put(target, PngFile.write(swatches, palette));
        write(new AssetMetadata(AssetMetadata.beside(target)), palette);
    }

    private static void putGraphic(
            AssetMetadata metadata, String heading, int code, String description, Graphic graphic) {
        metadata.put(heading, Item.CODE, code);
        metadata.put(heading, Item.DESCRIPTION, MetadataValues.fromText(description));
        metadata.put(heading, Item.POINTS, MetadataValues.fromPoints(graphic.points()));
    }

    private void addSprite(Path file, Bitmap bitmap, Palette palette) {
        if (bitmap.pixels().length == 0 || bitmap.pixels().length > PngFile.MAX_PIXELS) {
            throw new IllegalArgumentException(
                    "a picture is " + PixelSize.of(bitmap) + ", and a PNG has 1 to " + PngFile.MAX_PIXELS + " pixels");
        }
        files.put(file, PngFile.writeSprite(bitmap, palette));
    }

    private void write(AssetMetadata metadata, Palette palette) {
        metadata.put(AssetMetadata.WHOLE, Item.PALETTE, MetadataValues.fromPalette(palette));
        files.put(metadata.file(), metadata.text().getBytes(StandardCharsets.UTF_8));
        for (Path file : files.keySet()) {
            if (!overwrite && Files.exists(file)) {
                throw new UserError(file + " exists, and may hold your work; --force replaces it");
            }
        }
        files.forEach(OutputFileWriter::write);
    }
}
