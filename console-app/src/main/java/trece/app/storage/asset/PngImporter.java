package trece.app.storage.asset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.storage.asset.AssetMetadata.Item;
import trece.vga.Bitmap;
import trece.vga.Font;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.format.FntFile;
import trece.vga.format.FpgFile;
import trece.vga.format.MapFile;

/**
 * Builds DIV files from a PNG or a folder of PNGs, and their metadata if any. Throws a {@link UserError} for an error
 * in one file, and an {@link IllegalArgumentException} for one in the source as a whole.
 */
public final class PngImporter {
    private static final int DESCRIPTION_CHARACTERS = 32;
    private static final int NAME_CHARACTERS = 12;
    private static final Pattern LEADING_CODE = Pattern.compile("\\d+");

    /** Far more than the 999 codes, since a sheet may be mostly blank. */
    private static final int MAX_CELLS = 1 << 16;

    private final Path source;
    private final Consumer<String> warnings;
    private final AssetMetadata metadata;

    /** The PNGs by lower-case name, which is also their heading in the metadata. */
    private final Map<String, Path> files = new LinkedHashMap<>();

    private final SourceImages pictures;

    public PngImporter(Path source, @Nullable Palette palette, Consumer<String> warnings) {
        this.source = source;
        this.warnings = warnings;
        metadata = AssetMetadata.read(metadataOf(source));
        for (Path file : picturesOf(source)) {
            String name = InputFiles.name(file).toLowerCase(Locale.ROOT);
            if (files.put(name, file) != null) {
                throw new IllegalArgumentException("two of its pictures are named " + name);
            }
        }
        if (files.isEmpty() && !Files.exists(metadata.file())) {
            throw new IllegalArgumentException("it holds no PNG");
        }
        pictures = new SourceImages(List.copyOf(files.values()), metadata, palette, warnings);
    }

    /** The PNGs of a folder, or else the file itself. */
    static List<Path> picturesOf(Path source) {
        if (!Files.isDirectory(source)) {
            return List.of(source);
        }
        return InputFiles.list(source).stream()
                .filter(file -> InputFiles.hasExtension(file, ".png")
                        && !InputFiles.name(file).startsWith("."))
                .toList();
    }

    static Path metadataOf(Path source) {
        return Files.isDirectory(source) ? AssetMetadata.inFolder(source) : AssetMetadata.beside(source);
    }

    /** The code that a file's name starts with, if it does. */
    static Optional<Integer> leadingCode(String name) {
        Matcher digits = LEADING_CODE.matcher(name);
        return digits.lookingAt() ? Optional.of(toCode(digits.group())) : Optional.empty();
    }

    public Palette palette() {
        return pictures.palette();
    }

    public MapFile map() {
        Bitmap bitmap = onlyBitmap();
        if (Math.max(bitmap.width(), bitmap.height()) > MapFile.MAX_SIDE) {
            throw new IllegalArgumentException("a side of a MAP is " + MapFile.MAX_SIDE + " pixels at most");
        }
        int code = metadata.get(AssetMetadata.WHOLE, Item.CODE, MetadataValues::toInt)
                .orElse(1);
        return new MapFile(code, description(AssetMetadata.WHOLE), palette(), graphic(AssetMetadata.WHOLE, bitmap));
    }

    public FntFile font(@Nullable PixelSize cell, int first) {
        if (first < 0 || first >= Font.CHARACTERS) {
            throw new IllegalArgumentException("--first is a character's code, 0..255");
        }
        Bitmap sheet = onlyBitmap();
        if (cell == null && (sheet.width() % FontSheet.SIDE != 0 || sheet.height() % FontSheet.SIDE != 0)) {
            throw new IllegalArgumentException(
                    "it is not a grid of 16 by 16 characters; give their size with --cell, or with cell in a manifest");
        }
        PixelSize size =
                cell != null ? cell : new PixelSize(sheet.width() / FontSheet.SIDE, sheet.height() / FontSheet.SIDE);
        int sets = metadata.get(AssetMetadata.WHOLE, Item.SETS, MetadataValues::toInt)
                .orElse(0);
        Set<Integer> blanks = metadata.get(AssetMetadata.WHOLE, Item.BLANKS, MetadataValues::toCodes)
                .orElse(Set.of());
        return new FntFile(palette(), sets, new FontSheet(metadata).read(cells(sheet, size), first), blanks);
    }

    /** An FPG of a sheet's cells. A blank cell still takes a code, so that filling it in later renumbers nothing. */
    public FpgFile library(@Nullable PixelSize cell, int first) {
        Bitmap sheet = onlyBitmap();
        List<FpgFile.Entry> entries = new ArrayList<>();
        codedCells(sheet, cell != null ? cell : PixelSize.of(sheet), first)
                .forEach((code, piece) -> entries.add(entry(code.toString(), code, piece)));
        return new FpgFile(palette(), entries);
    }

    /** The cells that are not blank, by code. */
    private static Map<Integer, Bitmap> codedCells(Bitmap sheet, PixelSize cell, int first) {
        Map<Integer, Bitmap> coded = new LinkedHashMap<>();
        long code = first;
        for (Bitmap piece : cells(sheet, cell)) {
            if (FontSheet.opaquePixels(piece) > 0) {
                if (code < 1 || code > FpgFile.MAX_CODE) {
                    throw new IllegalArgumentException("a cell would get the code " + code + ", outside 1..999");
                }
                coded.put((int) code, piece);
            }
            code++;
        }
        return coded;
    }

    /** An FPG of the folder's pictures: first those that the metadata lists, in its order, and then the others. */
    public FpgFile library() {
        List<FpgFile.Entry> entries = new ArrayList<>();
        for (String heading : metadata.headings()) {
            if (!heading.equals(AssetMetadata.WHOLE)) {
                listed(heading).ifPresent(bitmap -> addListed(heading, bitmap, entries));
            }
        }
        files.forEach((name, file) -> {
            if (!metadata.headings().contains(name)) {
                entries.add(entry(name, code(name, entries), pictures.bitmap(file)));
            }
        });
        return new FpgFile(palette(), entries);
    }

    /** A picture whose metadata has a cell size is a sheet. Its code is that of its first cell, and all share its points. */
    private void addListed(String heading, Bitmap bitmap, List<FpgFile.Entry> entries) {
        int first = code(heading, entries);
        Optional<Map<Integer, Bitmap>> cells =
                metadata.get(heading, Item.CELL, text -> codedCells(bitmap, PixelSize.parse(text), first));
        cells.ifPresent(sheet -> sheet.keySet().forEach(code -> checkFree(heading, code, entries)));
        cells.orElse(Map.of(first, bitmap)).forEach((code, piece) -> entries.add(entry(heading, code, piece)));
    }

    private Optional<Bitmap> listed(String heading) {
        Optional<Bitmap> bitmap = Optional.ofNullable(files.get(heading))
                .map(pictures::bitmap)
                .or(() -> metadata.get(heading, Item.SIZE, PixelSize::parse)
                        .filter(PixelSize::isEmpty)
                        .map(size -> new Bitmap(size.width(), size.height())));
        if (bitmap.isEmpty()) {
            warnings.accept(metadata.file() + " lists " + heading + ", which is not there and is left out");
        }
        return bitmap;
    }

    /** Only the metadata may repeat a code, because an exported FPG can have duplicates. */
    private int code(String name, List<FpgFile.Entry> earlier) {
        Optional<Integer> fromMetadata = metadata.get(name, Item.CODE, PngImporter::toCode);
        if (fromMetadata.isPresent()) {
            return fromMetadata.get();
        }
        int code = leadingCode(name)
                .orElseThrow(() ->
                        new IllegalArgumentException(name + " has no code; start its name with one, as in 1-" + name));
        checkFree(name, code, earlier);
        return code;
    }

    private static void checkFree(String name, int code, List<FpgFile.Entry> earlier) {
        if (earlier.stream().anyMatch(entry -> entry.code() == code)) {
            throw new IllegalArgumentException(name + " has the code " + code + ", and so has another picture");
        }
    }

    private static int toCode(String text) {
        return MetadataValues.toNumber(text, 1, FpgFile.MAX_CODE);
    }

    private FpgFile.Entry entry(String heading, int code, Bitmap bitmap) {
        String name = metadata.get(heading, Item.NAME, text -> MetadataValues.toText(text, NAME_CHARACTERS))
                .orElse("");
        return new FpgFile.Entry(code, description(heading), name, graphic(heading, bitmap));
    }

    private String description(String heading) {
        return metadata.get(heading, Item.DESCRIPTION, text -> MetadataValues.toText(text, DESCRIPTION_CHARACTERS))
                .orElse("");
    }

    private Graphic graphic(String heading, Bitmap bitmap) {
        return new Graphic(
                bitmap,
                metadata.get(heading, Item.POINTS, MetadataValues::toPoints).orElse(List.of()));
    }

    private Bitmap onlyBitmap() {
        if (Files.isDirectory(source)) {
            throw new IllegalArgumentException("a folder makes an FPG or a PAL; name one picture");
        }
        return pictures.bitmap(source);
    }

    private static List<Bitmap> cells(Bitmap sheet, PixelSize cell) {
        if (cell.isEmpty() || sheet.width() % cell.width() != 0 || sheet.height() % cell.height() != 0) {
            throw new IllegalArgumentException(
                    "it is " + PixelSize.of(sheet) + ", which cells of " + cell + " do not fill");
        }
        if ((long) (sheet.width() / cell.width()) * (sheet.height() / cell.height()) > MAX_CELLS) {
            throw new IllegalArgumentException("it has more than " + MAX_CELLS + " cells of " + cell);
        }
        List<Bitmap> cells = new ArrayList<>();
        for (int y = 0; y < sheet.height(); y += cell.height()) {
            for (int x = 0; x < sheet.width(); x += cell.width()) {
                cells.add(cell.cut(sheet, x, y));
            }
        }
        return cells;
    }
}
