package trece.app.storage.asset;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import trece.app.io.InputFiles;
import trece.app.storage.asset.AssetRecipe.Kind;
import trece.app.storage.asset.AssetSource.Setting;
import trece.app.storage.asset.tiled.LevelTable;
import trece.app.storage.asset.tiled.TiledMap;
import trece.app.storage.asset.tiled.TiledRenderer;
import trece.vga.ArgbImage;
import trece.vga.Bitmap;
import trece.vga.Font;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.SystemAssets;
import trece.vga.format.FntFile;
import trece.vga.format.FpgFile;
import trece.vga.format.GraphicFormat;
import trece.vga.format.MapFile;
import trece.vga.format.PalFile;

/** Turns the recipes of a manifest into the contents of their files, all on one palette. It writes nothing. */
final class AssetCompiler {
    private static final String SYSTEM_PALETTE = "system";
    private static final int WHITE = 0xFFFFFFFF;
    private static final int DEFAULT_OBJECTS = 256;
    private static final int DEFAULT_CELLS = 16_384;
    private static final int MAX_OBJECTS = 1 << 16;
    private static final int MAX_CELLS = 4 << 20;

    private final SourceFiles files;
    private final Consumer<String> warnings;
    private final Palette palette;

    private enum SourceType {
        PNG,
        FOLDER,
        TILED_MAP,
        TRUE_TYPE
    }

    AssetCompiler(List<AssetRecipe> recipes, SourceFiles files, Consumer<String> warnings) {
        this.files = files;
        this.warnings = warnings;
        palette = recipes.stream()
                .filter(recipe -> recipe.kind() == Kind.PAL)
                .flatMap(recipe -> recipe.sources().stream())
                .findFirst()
                .map(source -> source.build(() -> givenPalette(source)))
                .orElseGet(() -> computedPalette(recipes));
    }

    byte[] compile(AssetRecipe recipe) {
        return switch (recipe.kind()) {
            case PAL -> PalFile.write(palette);
            case FPG -> library(recipe).write();
            case MAP -> buildOnlySource(recipe, source -> new MapFile(1, "", palette, graphic(source)).write());
            case FNT -> buildOnlySource(recipe, source -> font(source).write());
            case DAT -> buildOnlySource(recipe, this::table);
        };
    }

    private static byte[] buildOnlySource(AssetRecipe recipe, Function<AssetSource, byte[]> builder) {
        AssetSource source = recipe.sources().get(0);
        return source.build(() -> builder.apply(source));
    }

    private Palette givenPalette(AssetSource source) {
        source.allowOnly();
        if (source.name().equalsIgnoreCase(SYSTEM_PALETTE)) {
            return SystemAssets.palette();
        }
        Path file = files.find(source.name());
        if (!Files.isDirectory(file)) {
            AssetFile asset = AssetFile.read(file, warnings);
            if (asset.format() != GraphicFormat.PNG || asset.png().palette().isPresent()) {
                return asset.palette();
            }
        }
        return addColours(source, new MedianCut()).fullPalette();
    }

    private Palette computedPalette(List<AssetRecipe> recipes) {
        MedianCut colours = new MedianCut();
        for (AssetRecipe recipe : recipes) {
            if (recipe.kind() != Kind.DAT) {
                recipe.sources().forEach(source -> source.build(() -> addColours(source, colours)));
            }
        }
        return colours.fullPalette();
    }

    private MedianCut addColours(AssetSource source, MedianCut colours) {
        switch (typeOf(source)) {
            case PNG, FOLDER ->
                files.pictures(fileOf(source))
                        .forEach(
                                png -> colours.add(AssetFile.read(png, warnings).png()));
            case TILED_MAP -> colours.add(render(source));
            case TRUE_TYPE -> {
                colours.addImportant(source.colour(Setting.COLOUR).orElse(WHITE));
                source.colour(Setting.OUTLINE).ifPresent(colours::addImportant);
            }
        }
        return colours;
    }

    private FpgFile library(AssetRecipe recipe) {
        NavigableMap<Integer, FpgFile.Entry> entries = new TreeMap<>();
        for (AssetSource source : recipe.sources()) {
            source.build(() -> addEntries(source, entries));
        }
        if (entries.values().stream()
                        .mapToLong(entry -> entry.graphic().pixels().length)
                        .sum()
                > Bitmap.MAX_PIXELS) {
            throw recipe.heading().error("one FPG holds " + Bitmap.MAX_PIXELS + " pixels at most");
        }
        return new FpgFile(palette, List.copyOf(entries.values()));
    }

    private Map<Integer, FpgFile.Entry> addEntries(AssetSource source, NavigableMap<Integer, FpgFile.Entry> entries) {
        for (FpgFile.Entry entry : entriesOf(source, entries.isEmpty() ? 1 : entries.lastKey() + 1)) {
            if (entry.code() > FpgFile.MAX_CODE || entries.put(entry.code(), entry) != null) {
                throw new IllegalArgumentException("it would get the code " + entry.code() + ", which is not free");
            }
        }
        return entries;
    }

    private List<FpgFile.Entry> entriesOf(AssetSource source, int nextCode) {
        SourceType type = typeOf(source);
        if (type == SourceType.FOLDER) {
            source.allowOnly();
            return importer(source).library().entries();
        }
        int first = source.number(Setting.FIRST, 1, FpgFile.MAX_CODE)
                .or(() -> PngImporter.leadingCode(InputFiles.name(fileOf(source))))
                .orElse(nextCode);
        Optional<PixelSize> cell = source.get(Setting.CELL, PixelSize::parse);
        if (type != SourceType.PNG || cell.isEmpty()) {
            return List.of(new FpgFile.Entry(first, "", "", graphic(source, Setting.FIRST)));
        }
        source.allowOnly(Setting.FIRST, Setting.CELL, Setting.POINTS);
        return importer(source).library(cell.get(), first).entries().stream()
                .map(entry -> new FpgFile.Entry(
                        entry.code(), entry.description(), entry.fileName(), withPoints(source, entry.graphic())))
                .toList();
    }

    private Graphic graphic(AssetSource source, Setting... alsoAllowed) {
        SourceType type = typeOf(source);
        if (type != SourceType.PNG && type != SourceType.TILED_MAP) {
            throw new IllegalArgumentException("a graphic is built from a PNG or a Tiled map");
        }
        Stream<Setting> own =
                type == SourceType.PNG ? Stream.of(Setting.POINTS) : Stream.of(Setting.POINTS, Setting.LAYERS);
        source.allowOnly(Stream.concat(own, Stream.of(alsoAllowed)).toArray(Setting[]::new));
        return withPoints(
                source,
                type == SourceType.PNG
                        ? importer(source).map().graphic()
                        : new Graphic(render(source).reducedTo(palette, 0), List.of()));
    }

    private static Graphic withPoints(AssetSource source, Graphic graphic) {
        return new Graphic(
                graphic, source.get(Setting.POINTS, MetadataValues::toPoints).orElse(graphic.points()));
    }

    private FntFile font(AssetSource source) {
        SourceType type = typeOf(source);
        if (type == SourceType.PNG) {
            source.allowOnly(Setting.CELL, Setting.FIRST);
            return importer(source)
                    .font(
                            source.get(Setting.CELL, PixelSize::parse).orElse(null),
                            source.number(Setting.FIRST, 0, Font.CHARACTERS - 1).orElse(0));
        }
        if (type != SourceType.TRUE_TYPE) {
            throw new IllegalArgumentException("a font is built from a PNG, a TTF or an OTF");
        }
        source.allowOnly(Setting.SIZE, Setting.COLOUR, Setting.OUTLINE);
        int size = source.number(Setting.SIZE, TrueTypeImporter.MIN_SIZE, TrueTypeImporter.MAX_SIZE)
                .orElseThrow(() -> new IllegalArgumentException("give its size in pixels, as in: size = 16"));
        int ink = palette.nearest(source.colour(Setting.COLOUR).orElse(WHITE));
        int outline = source.colour(Setting.OUTLINE).map(palette::nearest).orElse(0);
        return new FntFile(palette, 0, new TrueTypeImporter(size, ink, outline).read(fileOf(source)));
    }

    private byte[] table(AssetSource source) {
        if (typeOf(source) != SourceType.TILED_MAP) {
            throw new IllegalArgumentException("a table is built from a Tiled map");
        }
        source.allowOnly(Setting.LAYERS, Setting.CLASSES, Setting.MAX_OBJECTS, Setting.MAX_CELLS);
        TiledMap map = files.tiledMap(fileOf(source));
        List<String> layers = source.list(Setting.LAYERS);
        return new LevelTable(layers.isEmpty() ? map : map.withOnly(layers), source.list(Setting.CLASSES))
                .write(
                        source.number(Setting.MAX_OBJECTS, 1, MAX_OBJECTS).orElse(DEFAULT_OBJECTS),
                        source.number(Setting.MAX_CELLS, 1, MAX_CELLS).orElse(DEFAULT_CELLS),
                        warning -> warnings.accept(source.name() + ": " + warning));
    }

    private ArgbImage render(AssetSource source) {
        TiledMap map = files.tiledMap(fileOf(source));
        List<String> layers = source.list(Setting.LAYERS);
        return TiledRenderer.render(layers.isEmpty() ? map.withoutHiddenLayers() : map.withOnly(layers));
    }

    private PngImporter importer(AssetSource source) {
        Path file = fileOf(source);
        files.pictures(file);
        return new PngImporter(file, palette, warnings);
    }

    private Path fileOf(AssetSource source) {
        return files.find(source.name());
    }

    /** Any other file is read as a PNG, whose reader names the format that it finds. */
    private SourceType typeOf(AssetSource source) {
        Path file = fileOf(source);
        if (Files.isDirectory(file)) {
            return SourceType.FOLDER;
        }
        return switch (FilenameUtils.getExtension(InputFiles.name(file)).toLowerCase(Locale.ROOT)) {
            case "tmx" -> SourceType.TILED_MAP;
            case "tmj", "json" -> throw new IllegalArgumentException("save the map from Tiled as TMX, not as JSON");
            case "ttf", "otf" -> SourceType.TRUE_TYPE;
            default -> SourceType.PNG;
        };
    }
}
