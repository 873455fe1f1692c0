package trece.app.storage.library;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import trece.app.io.InputFiles;
import trece.app.io.Log;
import trece.app.io.UserError;
import trece.app.storage.archive.ArchiveFileSystem;
import trece.app.storage.archive.InstallerArchive;
import trece.app.storage.archive.ZipArchive;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.Manifest;
import trece.vm.compiler.exe.ExecutableHeader;
import trece.vm.compiler.source.SourceFile;

/**
 * Finds the games below a folder: sources, compiled games, installers and carts, loose or in zips. Links are followed,
 * and each real folder is visited once. What cannot be read is skipped.
 */
public final class GameFinder {
    private static final int MAX_DEPTH = 12;
    private static final int MAX_FOLDERS = 100_000;

    /** In the order of preference, for files of one name in one folder. */
    private static final List<String> PROGRAM_EXTENSIONS =
            List.of(CartridgeFiles.PROGRAM_EXTENSION, ".exe", InstallerArchive.EXTENSION);

    private final BooleanSupplier cancelled;
    private final Set<Path> visited = new HashSet<>();

    public GameFinder(BooleanSupplier cancelled) {
        this.cancelled = cancelled;
    }

    /** Whether a path is a folder that is no game itself: it has no program and no manifest of its own. */
    public static boolean isCollection(Path path) {
        String[] names = path.toFile().list();
        return names != null
                && Stream.of(names)
                        .map(name -> name.toLowerCase(Locale.ROOT))
                        .noneMatch(name -> name.equals("prg")
                                || name.equals(Manifest.FILE_NAME)
                                || PROGRAM_EXTENSIONS.stream().anyMatch(name::endsWith));
    }

    /**
     * The files and folders that may be games, judging by their names alone. This is quick, so that the slow part, {@link
     * #locationsIn}, can show its progress.
     */
    public List<Path> candidatesBelow(Path folder) {
        List<Path> candidates = new ArrayList<>();
        collect(folder, 0, candidates);
        return candidates;
    }

    /** What opens each game in a candidate: none, itself, or for a zip of several games a path into it for each. */
    public List<String> locationsIn(Path candidate) {
        if (Files.isDirectory(candidate) || !InputFiles.hasExtension(candidate, ".zip")) {
            return Files.isDirectory(candidate) || isGame(candidate) ? List.of(candidate.toString()) : List.of();
        }
        try (ArchiveFileSystem zip = ZipArchive.open(candidate)) {
            List<Path> games = candidatesBelow(zip.root()).stream()
                    .filter(file ->
                            PROGRAM_EXTENSIONS.stream().anyMatch(extension -> InputFiles.hasExtension(file, extension)))
                    .filter(GameFinder::isGame)
                    .toList();
            return games.size() == 1
                    ? List.of(candidate.toString())
                    : games.stream()
                            .map(game -> candidate + File.separator + InputFiles.relativeName(zip.root(), game))
                            .toList();
        } catch (IOException e) {
            Log.exception(e);
            return List.of();
        }
    }

    private void collect(Path folder, int depth, List<Path> candidates) {
        try {
            boolean onDisk = !(folder.getFileSystem() instanceof ArchiveFileSystem);
            if (cancelled.getAsBoolean()
                    || depth > MAX_DEPTH
                    || (onDisk && (visited.size() >= MAX_FOLDERS || !visited.add(folder.toRealPath())))) {
                return;
            }
            Map<Boolean, List<Path>> entries = InputFiles.list(folder).stream()
                    .filter(entry -> !InputFiles.name(entry).startsWith("."))
                    .collect(Collectors.partitioningBy(Files::isDirectory));
            List<Path> files = entries.getOrDefault(false, List.of());
            if (hasManifestNamingProgram(folder, files)) {
                candidates.add(folder);
                return;
            }
            candidates.addAll(candidatesAmong(files));
            for (Path subfolder : entries.getOrDefault(true, List.of())) {
                collect(subfolder, depth + 1, candidates);
            }
        } catch (IOException | UserError e) {
            Log.exception(e);
        }
    }

    /** A folder whose manifest names its program is one game, whatever other programs it holds. */
    private static boolean hasManifestNamingProgram(Path folder, List<Path> files) {
        if (!(folder.getFileSystem() instanceof ArchiveFileSystem)
                && files.stream().anyMatch(file -> InputFiles.name(file).equalsIgnoreCase(Manifest.FILE_NAME))) {
            try (CartridgeFiles cart = CartridgeFiles.open(folder)) {
                return !cart.manifest().get(Manifest.Property.PROGRAM).isEmpty();
            } catch (UserError e) {
                Log.exception(e);
            }
        }
        return false;
    }

    /** A game that is there both as source and compiled is listed once. */
    private static List<Path> candidatesAmong(List<Path> files) {
        Map<String, Path> programs = new LinkedHashMap<>();
        for (String extension : PROGRAM_EXTENSIONS) {
            files.stream()
                    .filter(file -> InputFiles.hasExtension(file, extension))
                    .forEach(file -> programs.merge(
                            InputFiles.stem(file).toLowerCase(Locale.ROOT),
                            file,
                            (first, other) -> isGame(first) ? first : other));
        }
        Stream<Path> archives = files.stream()
                .filter(file -> InputFiles.hasExtension(file, ".zip")
                        || InputFiles.hasExtension(file, CartridgeFiles.PACKED_EXTENSION));
        return Stream.concat(programs.values().stream(), archives).toList();
    }

    /** Tells a game from an included file, a setup program and any other executable. */
    private static boolean isGame(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            if (InputFiles.hasExtension(file, CartridgeFiles.PROGRAM_EXTENSION)) {
                return SourceHeader.of(in.readNBytes(SourceFile.MAX_BYTES))
                        .programName()
                        .isPresent();
            } else if (InputFiles.hasExtension(file, ".exe")) {
                ExecutableHeader header = ExecutableHeader.find(in.readNBytes(ExecutableHeader.SEARCH_BYTES));
                return header != null && !header.isSetupProgram();
            }
            return true;
        } catch (IOException e) {
            Log.exception(e);
            return false;
        }
    }
}
