package trece.app.storage.library;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trece.app.io.InputFiles;
import trece.app.io.Log;
import trece.app.io.UserError;
import trece.app.io.UserFolders;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.game.ProgramChoices;
import trece.vga.ArgbImage;
import trece.vga.Bitmap;
import trece.vga.Palette;
import trece.vga.format.FormatException;
import trece.vga.format.FpgFile;
import trece.vga.format.GraphicFormat;
import trece.vga.format.MapFile;
import trece.vga.format.PcxFile;
import trece.vga.format.PngFile;
import trece.vm.compiler.source.SourceFile;
import trece.vm.core.files.PackEntry;
import trece.vm.core.files.PackFile;
import trece.vm.core.files.SearchPath;
import trece.vm.host.Folders;

/**
 * Finds a picture for a game: its label; else a frame of its last run; else the likeliest title screen among its own
 * graphics. A source's own graphics are the files that it names, since many programs may share one folder.
 */
public final class CoverArt {
    private static final int MAX_FILE_BYTES = 16 * InputFiles.MEGABYTE;
    private static final int MAX_FILES_LISTED = 3000;
    private static final int MAX_FILES_READ = 12;
    private static final int MAX_DEPTH = 3;
    private static final Pattern PICTURE_FILE = Pattern.compile("(?i).*\\.(fpg|map|pcx|png|pak)|packfile\\.dat");
    private static final Pattern NAMED_PICTURE = Pattern.compile("(?i)\"([^\"\\n]{1,200}\\.(?:fpg|map|pcx|png))\"");
    private static final Pattern TITLE_SCREEN =
            Pattern.compile("(?i)titl|titul|t.tol|menu|portada|intro|present|inici|cover|screenshot");

    private @Nullable ArgbImage best;
    private int bestScore;

    private record Paletted(Bitmap bitmap, Palette palette) implements ArgbImage {
        @Override
        public int width() {
            return bitmap.width();
        }

        @Override
        public int height() {
            return bitmap.height();
        }

        @Override
        public int argb(int x, int y) {
            return Palette.argb(palette.channels(), bitmap.get(x, y));
        }
    }

    private CoverArt() {}

    public static Optional<ArgbImage> of(LibraryEntry entry, UserFolders folders) {
        try (CartridgeFiles cart = new ProgramChoices(folders).open(entry.location())) {
            return cart.label()
                    .flatMap(CoverArt::png)
                    .or(() -> lastFrame(entry, folders))
                    .or(() -> new CoverArt().search(cart));
        } catch (UserError e) {
            return Optional.empty();
        }
    }

    private static Optional<ArgbImage> lastFrame(LibraryEntry entry, UserFolders folders) {
        return Stream.concat(
                        entry.key().map(key -> new PlayRecord(folders.game(key)).thumbnail()).stream(),
                        Stream.of(PlayRecord.thumbnailOfFirstRelease(entry.location(), folders)))
                .filter(Files::isRegularFile)
                .findFirst()
                .flatMap(file -> png(InputFiles.read(file, MAX_FILE_BYTES)));
    }

    private static Optional<ArgbImage> png(byte[] bytes) {
        try {
            return Optional.of(PngFile.read(bytes));
        } catch (FormatException damaged) {
            return Optional.empty();
        }
    }

    private Optional<ArgbImage> search(CartridgeFiles cart) {
        boolean isSource = InputFiles.hasExtension(cart.program(), CartridgeFiles.PROGRAM_EXTENSION);
        List<Path> files = isSource ? picturesNamedBySource(cart) : picturesBelow(cart.folder());
        files.stream()
                .sorted(Comparator.comparing(
                        file -> !TITLE_SCREEN.matcher(InputFiles.name(file)).find()))
                .limit(MAX_FILES_READ)
                .forEach(this::considerFile);
        return Optional.ofNullable(best);
    }

    private static List<Path> picturesBelow(Path folder) {
        try (Stream<Path> walk = Files.walk(folder, MAX_DEPTH)) {
            return walk.limit(MAX_FILES_LISTED)
                    .filter(file -> PICTURE_FILE.matcher(InputFiles.name(file)).matches() && Files.isRegularFile(file))
                    .sorted()
                    .toList();
        } catch (IOException | UncheckedIOException e) {
            return List.of();
        }
    }

    /** Looks for each name as the game would. */
    private static List<Path> picturesNamedBySource(CartridgeFiles cart) {
        String source = SourceFile.of("", InputFiles.read(cart.program(), SourceFile.MAX_BYTES))
                .text();
        SearchPath searchPath = new SearchPath(
                new Folders(null, InputFiles.folderOf(cart.program().toAbsolutePath()), cart.roots()));
        return NAMED_PICTURE
                .matcher(source)
                .results()
                .map(literal -> searchPath.find(literal.group(1)))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private void considerFile(Path file) {
        try {
            byte[] bytes = InputFiles.read(file, MAX_FILE_BYTES);
            consider(InputFiles.name(file), bytes);
            for (PackEntry entry : PackFile.directoryOf(bytes)) {
                if (PICTURE_FILE.matcher(entry.name()).matches()) {
                    consider(
                            entry.name(),
                            entry.inflate(new ByteArrayInputStream(bytes, entry.offset(), entry.storedSize())));
                }
            }
        } catch (UserError | IOException | FormatException e) {
            Log.exception(e);
        }
    }

    private void consider(String name, byte[] bytes) throws FormatException {
        GraphicFormat format = GraphicFormat.of(bytes);
        if (format == GraphicFormat.FPG) {
            FpgFile fpg = FpgFile.read(bytes, warning -> {});
            for (FpgFile.Entry entry : fpg.entries()) {
                consider(
                        name + " " + entry.description() + " " + entry.fileName(),
                        new Paletted(entry.graphic(), fpg.palette()));
            }
        } else if (format == GraphicFormat.MAP) {
            MapFile map = MapFile.read(bytes, warning -> {});
            consider(name + " " + map.description(), new Paletted(map.graphic(), map.palette()));
        } else if (format == GraphicFormat.PCX) {
            PcxFile pcx = PcxFile.read(bytes, warning -> {});
            consider(name, new Paletted(pcx.bitmap(), pcx.palette()));
        } else if (format == GraphicFormat.PNG) {
            consider(name, PngFile.read(bytes));
        }
    }

    /** Only a picture of a screen's size and shape counts. The most colourful wins, and a telling name counts triple. */
    private void consider(String names, ArgbImage picture) {
        double shape = (double) picture.width() / picture.height();
        if (picture.width() < 300 || picture.width() > 1280 || shape < 1.2 || shape > 1.8) {
            return;
        }
        Set<Integer> colours = new HashSet<>();
        for (int y = 0; y < picture.height(); y += 8) {
            for (int x = 0; x < picture.width(); x += 8) {
                colours.add(picture.argb(x, y));
            }
        }
        int score = (colours.size() - 1) * (TITLE_SCREEN.matcher(names).find() ? 3 : 1);
        if (score > bestScore) {
            bestScore = score;
            best = picture;
        }
    }
}
