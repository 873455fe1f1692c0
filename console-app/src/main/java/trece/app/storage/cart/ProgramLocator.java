package trece.app.storage.cart;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import trece.app.io.InputFiles;

/** Finds the folder and the data of a program, including those of one in a DIV installation. */
final class ProgramLocator {
    /** DIV's folder of programs, a sibling of its folders of graphics and sounds. */
    static final String PROGRAMS_FOLDER = "PRG";

    /** The siblings of {@code PRG} in which DIV kept each kind of data file. */
    private static final List<String> DATA_FOLDERS =
            List.of("DAT", "DLL", "FLI", "FNT", "FPG", "MAP", "MOD", "OBJ", "PAL", "PCM", "PCX", "WAV", "WLD");

    private ProgramLocator() {}

    /** DIV's data folders outside the cartridge's own folder, such as {@code FPG} for {@code PRG/TUTOR/TUTOR1.PRG}. */
    static List<Path> dataFoldersAbove(Path folder, Path program) {
        Path programs = InputFiles.folderOf(program.toAbsolutePath().normalize());
        while (programs != null && !InputFiles.name(programs).equalsIgnoreCase(PROGRAMS_FOLDER)) {
            programs = programs.getParent();
        }
        if (programs == null || !folder.toAbsolutePath().normalize().startsWith(programs)) {
            return List.of();
        }
        Path home = InputFiles.folderOf(programs);
        return DATA_FOLDERS.stream()
                .flatMap(name -> resolveInside(home, name).stream())
                .filter(Files::isDirectory)
                .toList();
    }

    /** The cartridge's top folder: the program's own, or its parent if that is a {@code PRG} without a manifest. */
    static Path cartridgeFolderOf(Path program) {
        Path folder = InputFiles.folderOf(program);
        Path absolute = folder.toAbsolutePath().normalize();
        if (InputFiles.name(absolute).equalsIgnoreCase(PROGRAMS_FOLDER)
                && InputFiles.find(folder, Manifest.FILE_NAME).isEmpty()) {
            folder = folder.resolve("..").normalize();
        }
        return folder;
    }

    /** Resolves a relative name, ignoring case. Empty if it is missing, or is a link out of the folder. */
    static Optional<Path> resolveInside(Path folder, String name) {
        Optional<Path> found = Optional.of(folder);
        for (String part : name.split("/", -1)) {
            found = found.filter(Files::isDirectory).flatMap(parent -> InputFiles.find(parent, part));
        }
        try {
            return found.isPresent() && found.get().toRealPath().startsWith(folder.toRealPath())
                    ? found
                    : Optional.empty();
        } catch (IOException brokenLink) {
            return Optional.empty();
        }
    }
}
