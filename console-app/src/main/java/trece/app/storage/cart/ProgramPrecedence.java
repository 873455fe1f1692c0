package trece.app.storage.cart;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.storage.archive.ArchiveFileSystem;
import trece.app.storage.archive.InstallerArchive;
import trece.vm.compiler.exe.ExecutableHeader;
import trece.vm.core.files.AtomicFile;

/** Chooses the program among the files of a folder or an archive: source, else a compiled game, else an installer. */
final class ProgramPrecedence {
    static final String COMPILED_EXTENSION = ".exe";

    private static final int MAX_LISTED = 20;

    /** The start of each .EXE or source is read to see whether it is a program. */
    private static final int MAX_EXAMINED = 2000;

    /** Where there is no game, a file with one of these extensions shows what is there instead. */
    private static final List<String> TELLING_EXTENSIONS = List.of(ForeignFiles.FENIX_EXTENSION, COMPILED_EXTENSION);

    private ProgramPrecedence() {}

    /** Looks in the folder itself, and for source also in its {@code PRG} folder. */
    static Path inFolder(Path folder, String displayName) throws NotAGameException {
        List<Path> files = filesIn(folder);
        List<Path> sources = withExtension(files, CartridgeFiles.PROGRAM_EXTENSION);
        if (sources.isEmpty()) {
            sources = InputFiles.find(folder, ProgramLocator.PROGRAMS_FOLDER)
                    .filter(Files::isDirectory)
                    .map(programs -> withExtension(filesIn(programs), CartridgeFiles.PROGRAM_EXTENSION))
                    .orElse(sources);
        }
        return sources.isEmpty()
                ? withoutSource(files, compiledGames(files), folder, displayName)
                : amongSources(sources, folder, displayName);
    }

    /**
     * Looks everywhere below a folder of an archive. Only the shallowest sources count, and not even those if a compiled
     * game lies above them: such a source is an extra, and would not find the game's data.
     */
    static Path atAnyDepth(Path top) throws NotAGameException {
        List<Path> files = filesAtAnyDepth(top);
        List<Path> sources = withExtension(files, CartridgeFiles.PROGRAM_EXTENSION);
        List<Path> compiled = compiledGames(files);
        int sourceDepth = shallowest(sources);
        if (sources.isEmpty() || shallowest(compiled) < sourceDepth) {
            return withoutSource(files, compiled, top, top.toString());
        }
        return amongSources(
                sources.stream().filter(file -> depthOf(file) == sourceDepth).toList(), top, top.toString());
    }

    /** The first volume of the only installer in a folder. */
    static Optional<Path> installerIn(Path folder) {
        List<Path> volumes = withExtension(filesIn(folder), InstallerArchive.EXTENSION);
        return volumes.isEmpty() ? Optional.empty() : Optional.of(only(volumes, folder, folder.toString()));
    }

    private static Path amongSources(List<Path> sources, Path folder, String displayName) {
        if (sources.size() == 1) {
            return sources.get(0);
        }
        for (String stem : List.of(nameOf(folder), "main")) {
            List<Path> namesakes = sources.stream()
                    .filter(source -> InputFiles.stem(source).equalsIgnoreCase(stem))
                    .toList();
            if (namesakes.stream().map(InputFiles::folderOf).distinct().count() == 1) {
                return namesakes.get(0);
            }
        }
        List<Path> programs = sources.stream()
                .filter(source -> sources.size() > MAX_EXAMINED || !CartridgeSources.isIncludeFile(source))
                .toList();
        return only(programs.isEmpty() ? sources : programs, folder, displayName);
    }

    private static Path withoutSource(List<Path> files, List<Path> compiled, Path folder, String displayName)
            throws NotAGameException {
        List<Path> games = compiled.isEmpty() ? withExtension(files, InstallerArchive.EXTENSION) : compiled;
        if (!games.isEmpty()) {
            return only(games, folder, displayName);
        }
        for (String extension : TELLING_EXTENSIONS) {
            for (Path file : withExtension(files, extension)) {
                byte[] start = startOf(file);
                Optional<String> what = ExecutableHeader.find(start) != null
                        ? Optional.of("a game's setup program")
                        : ForeignFiles.identify(start);
                if (what.isPresent()) {
                    throw new NotAGameException("%s holds no DIV game: its %s is %s"
                            .formatted(displayName, InputFiles.relativeName(folder, file), what.get()));
                }
            }
        }
        String none = displayName + " holds no .prg file, no compiled DIV game and no installer of one";
        if (folder.getFileSystem() instanceof ArchiveFileSystem) {
            throw new NotAGameException(none);
        }
        throw new UserError(none);
    }

    private static Path only(List<Path> programs, Path folder, String displayName) {
        if (programs.size() == 1) {
            return programs.get(0);
        }
        String names = programs.stream()
                .limit(MAX_LISTED)
                .map(program -> InputFiles.relativeName(folder, program))
                .collect(Collectors.joining(", ", "", programs.size() > MAX_LISTED ? ", ..." : ""));
        throw new UserError("%s holds %d programs (%s): name one, such as %s, or write 'program = NAME' in its %s"
                .formatted(displayName, programs.size(), names, programs.get(0), Manifest.FILE_NAME));
    }

    private static List<Path> compiledGames(List<Path> files) throws NotAGameException {
        List<Path> games = new ArrayList<>();
        List<Path> programs = withExtension(files, COMPILED_EXTENSION);
        if (programs.size() > MAX_EXAMINED) {
            throw new NotAGameException("%s is one of %d programs, and the limit for a search is %d: name the game"
                    .formatted(programs.get(0), programs.size(), MAX_EXAMINED));
        }
        for (Path file : programs) {
            ExecutableHeader header = ExecutableHeader.find(startOf(file));
            if (header != null && !header.isSetupProgram()) {
                games.add(file);
            }
        }
        return games;
    }

    /** As much of a file as it takes to tell what it is. */
    static byte[] startOf(Path file) throws NotAGameException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(ExecutableHeader.SEARCH_BYTES);
        } catch (IOException e) {
            if (file.getFileSystem() instanceof ArchiveFileSystem) {
                throw new NotAGameException(file + ": error: it cannot be unpacked: " + AtomicFile.cause(e));
            }
            throw UserError.reading(file, e);
        }
    }

    /** A folder's name. The top of an archive is called after the archive. */
    static String nameOf(Path folder) {
        Path absolute = folder.toAbsolutePath().normalize();
        return absolute.getFileSystem() instanceof ArchiveFileSystem archive && absolute.getNameCount() == 0
                ? InputFiles.stem(archive.archive())
                : InputFiles.name(absolute);
    }

    private static int shallowest(List<Path> files) {
        return files.stream().mapToInt(ProgramPrecedence::depthOf).min().orElse(Integer.MAX_VALUE);
    }

    /** A {@code PRG} folder adds no depth, since a program there uses the data beside that folder. */
    private static int depthOf(Path file) {
        return ProgramLocator.cartridgeFolderOf(file).getNameCount();
    }

    /** For a folder of an archive, which has no links. */
    static List<Path> filesAtAnyDepth(Path folder) {
        List<Path> files = filesIn(folder);
        for (Path entry : InputFiles.list(folder)) {
            if (Files.isDirectory(entry)) {
                files.addAll(filesAtAnyDepth(entry));
            }
        }
        return files;
    }

    private static List<Path> filesIn(Path folder) {
        List<Path> files = InputFiles.list(folder);
        files.removeIf(file -> InputFiles.name(file).startsWith(".") || !Files.isRegularFile(file));
        return files;
    }

    private static List<Path> withExtension(List<Path> files, String extension) {
        return files.stream()
                .filter(file -> InputFiles.hasExtension(file, extension))
                .toList();
    }
}
