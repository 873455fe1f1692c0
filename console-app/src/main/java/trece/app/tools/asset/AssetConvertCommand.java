package trece.app.tools.asset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.TypeConversionException;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.app.storage.asset.AssetFile;
import trece.app.storage.asset.PixelSize;
import trece.app.storage.asset.PngExporter;
import trece.app.storage.asset.PngImporter;
import trece.vga.Palette;
import trece.vga.SystemAssets;
import trece.vga.format.GraphicFormat;
import trece.vga.format.PalFile;

@Command(
        name = "convert",
        description = {
            "Convert a DIV file to PNG, or PNG to the DIV file that TO's extension names.",
            "An FPG is a folder of PNGs. Codes and control points go in a text file beside the pictures.",
            "A mode 8 world converts between WLD and text, and from either to a plan as a PNG."
        },
        sortOptions = false,
        footer = {
            "%nExamples:",
            "  trece asset convert ships.fpg ships",
            "  trece asset convert ships ships.fpg --palette game.pal",
            "  trece asset convert tiles.png tiles.fpg --cell 16x16",
            "  trece asset convert letters.png title.fnt --cell 8x8 --first 32",
            "  trece asset convert sky.map sky.png",
            "  trece asset convert maze.txt maze.wld"
        })
final class AssetConvertCommand implements Runnable {
    private static final String SYSTEM_PALETTE = "system";

    @Parameters(
            index = "0",
            paramLabel = "FROM",
            description = "An FPG, MAP, FNT, PAL, PCX, PNG or WLD, a folder of PNGs, or a world's text.")
    Path from = Path.of("");

    @Parameters(
            index = "1",
            paramLabel = "TO",
            description = "A .png, .fpg, .map, .fnt, .pal, .wld or .txt file, or a folder.")
    Path to = Path.of("");

    @Option(
            names = "--palette",
            paramLabel = "FILE",
            description = "Reduce the PNGs to this file's palette, or with 'system' to the console's own.")
    @Nullable
    String palette;

    @Option(
            names = "--cell",
            paramLabel = "WxH",
            converter = SizeConverter.class,
            description = "Cut one PNG into graphics or characters of this size, row by row.")
    @Nullable
    PixelSize cell;

    @Option(
            names = "--first",
            paramLabel = "CODE",
            description = "The code of the first cell (default: 1 in an FPG, 0 in a font).")
    @Nullable
    Integer first;

    @Option(
            names = "--force",
            description = "Replace existing PNGs, text files, and a WLD that holds data of DIV's editor.")
    boolean force;

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Override
    public void run() {
        if (WorldAsset.isWorld(from) || targetIs(".wld")) {
            convertWorld();
        } else {
            convertGraphics();
        }
    }

    private void convertWorld() {
        if (palette != null || cell != null || first != null) {
            throw new UserError("cannot convert " + from + ": --palette, --cell and --first apply only to PNGs");
        }
        new WorldAsset(from, WarningSink.of(spec)).convert(to, force);
    }

    private void convertGraphics() {
        try {
            AssetFile file = Files.isDirectory(from) ? null : AssetFile.read(from, WarningSink.of(spec));
            if (file == null || file.format() == GraphicFormat.PNG) {
                OutputFileWriter.write(to, importPngs());
            } else {
                export(file);
            }
        } catch (IllegalArgumentException e) {
            throw new UserError("cannot convert " + from + ": " + e.getMessage(), e);
        }
    }

    private byte[] importPngs() {
        boolean isSheet = !Files.isDirectory(from) && (targetIs(".fpg") || targetIs(".fnt"));
        require(isSheet || (cell == null && first == null), "--cell and --first cut one PNG into an FPG or an FNT");
        PngImporter importer = new PngImporter(from, givenPalette(), WarningSink.of(spec));
        if (targetIs(".fpg")) {
            return (isSheet ? importer.library(cell, Objects.requireNonNullElse(first, 1)) : importer.library())
                    .write();
        } else if (targetIs(".fnt")) {
            return importer.font(cell, Objects.requireNonNullElse(first, 0)).write();
        } else if (targetIs(".map")) {
            return importer.map().write();
        }
        require(targetIs(".pal"), to + " must end in .fpg, .map, .fnt or .pal");
        return PalFile.write(importer.palette());
    }

    private void export(AssetFile file) {
        require(palette == null && cell == null && first == null, "--palette, --cell and --first apply only to PNGs");
        GraphicFormat format = file.format();
        PngExporter exporter = new PngExporter(to, force);
        if (targetIs(".pal")) {
            OutputFileWriter.write(to, PalFile.write(file.palette()));
        } else if (format == GraphicFormat.FPG) {
            boolean namesAFile = targetIs(".png") || targetIs(".fpg") || targetIs(".map") || targetIs(".fnt");
            require(!namesAFile, "an FPG becomes a folder of PNGs; name a folder, not " + to);
            exporter.export(file.fpg());
        } else {
            require(targetIs(".png"), to + " must end in .png or .pal");
            switch (format) {
                case FNT -> exporter.export(file.fnt());
                case PAL -> exporter.export(file.palette());
                default -> exporter.export(file.map());
            }
        }
    }

    private @Nullable Palette givenPalette() {
        if (palette == null) {
            return null;
        }
        return palette.equals(SYSTEM_PALETTE)
                ? SystemAssets.palette()
                : AssetFile.read(InputFiles.path(palette), WarningSink.of(spec)).palette();
    }

    private boolean targetIs(String extension) {
        return InputFiles.hasExtension(to, extension);
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new IllegalArgumentException(message);
        }
    }

    static final class SizeConverter implements ITypeConverter<PixelSize> {
        @Override
        public PixelSize convert(String text) {
            try {
                return PixelSize.parse(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }
}
