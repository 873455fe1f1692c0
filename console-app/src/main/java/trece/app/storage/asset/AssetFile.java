package trece.app.storage.asset;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.format.FntFile;
import trece.vga.format.FormatException;
import trece.vga.format.FpgFile;
import trece.vga.format.GraphicFormat;
import trece.vga.format.MapFile;
import trece.vga.format.PalFile;
import trece.vga.format.PcxFile;
import trece.vga.format.PngFile;

/** A graphic file named by the user. Any error in it becomes a {@link UserError} with the file's name. */
public final class AssetFile {
    private static final int MAX_BYTES = 64 * InputFiles.MEGABYTE;

    private final Path path;
    private final byte[] bytes;
    private final Consumer<String> warnings;

    private interface Reader<T> {
        T read() throws FormatException;
    }

    private AssetFile(Path path, byte[] bytes, Consumer<String> warnings) {
        this.path = path;
        this.bytes = bytes;
        this.warnings = warning -> warnings.accept(path + ": " + warning);
    }

    public static AssetFile read(Path path, Consumer<String> warnings) {
        return new AssetFile(path, InputFiles.read(path, MAX_BYTES), warnings);
    }

    public GraphicFormat format() {
        return parse(() -> {
            GraphicFormat format = GraphicFormat.of(bytes);
            if (format == null) {
                throw GraphicFormat.mismatch(bytes, "an FPG, MAP, FNT, PAL, PCX, PNG or WLD");
            }
            return format;
        });
    }

    public FpgFile fpg() {
        return parse(() -> FpgFile.read(bytes, warnings));
    }

    /** A MAP, or a PCX as if it were one. */
    public MapFile map() {
        if (format() != GraphicFormat.PCX) {
            return parse(() -> MapFile.read(bytes, warnings));
        }
        PcxFile pcx = parse(() -> PcxFile.read(bytes, warnings));
        return new MapFile(1, "", pcx.palette(), new Graphic(pcx.bitmap(), List.of()));
    }

    public FntFile fnt() {
        return parse(() -> FntFile.read(bytes, warnings));
    }

    public PngFile png() {
        return parse(() -> PngFile.read(bytes));
    }

    public Palette palette() {
        return parse(() -> PalFile.read(bytes));
    }

    private <T> T parse(Reader<T> reader) {
        try {
            return reader.read();
        } catch (FormatException e) {
            throw new UserError("cannot read " + path + ": " + e.getMessage(), e);
        }
    }
}
