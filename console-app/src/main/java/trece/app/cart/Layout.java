package trece.app.cart;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import trece.app.io.UserError;
import trece.app.io.UserFiles;

/** Finds the way about a cartridge's folder, as DIV's users laid theirs out. */
final class Layout {
    /** DIV kept its programs in a folder of this name, beside those of their graphics and sounds. */
    private static final String PROGRAMS_FOLDER = "PRG";

    /** The folders beside that one in which DIV kept each kind of file that a program loads. */
    private static final List<String> DATA_FOLDERS =
            List.of("DAT", "DLL", "FLI", "FNT", "FPG", "MAP", "MOD", "OBJ", "PAL", "PCM", "PCX", "WAV");

    private Layout() {}

    /** DIV's folders of data that lie above a cartridge's own, as {@code FPG} does for {@code PRG/TUTOR/TUTOR1.PRG}. */
    static List<Path> dataAbove(Path folder, Path program) {
        Path programs = UserFiles.folderOf(program.toAbsolutePath().normalize());
        while (programs != null && !UserFiles.name(programs).equalsIgnoreCase(PROGRAMS_FOLDER)) {
            programs = programs.getParent();
        }
        if (programs == null || !folder.toAbsolutePath().normalize().startsWith(programs)) {
            return List.of();
        }
        Path home = UserFiles.folderOf(programs);
        return DATA_FOLDERS.stream()
                .flatMap(name -> inside(home, name).stream())
                .filter(Files::isDirectory)
                .toList();
    }

    /** The folder that holds all of a program's cartridge. */
    static Path folderAround(Path program) {
        Path folder = UserFiles.folderOf(program);
        Path absolute = folder.toAbsolutePath().normalize();
        if (UserFiles.name(absolute).equalsIgnoreCase(PROGRAMS_FOLDER)
                && UserFiles.find(folder, Manifest.FILE_NAME).isEmpty()) {
            folder = folder.resolve("..").normalize();
        }
        return folder;
    }

    static Path onlyProgram(Path folder, String shown) {
        List<Path> programs = programsIn(folder);
        if (programs.isEmpty()) {
            programs = UserFiles.find(folder, PROGRAMS_FOLDER)
                    .filter(Files::isDirectory)
                    .map(Layout::programsIn)
                    .orElse(programs);
        }
        if (programs.isEmpty()) {
            throw new UserError(shown + " holds no " + Cart.PROGRAM_EXTENSION + " file");
        }
        String folderName = UserFiles.name(folder.toAbsolutePath().normalize());
        for (String stem : List.of(folderName, "main")) {
            for (Path program : programs) {
                if (programs.size() == 1 || UserFiles.stem(program).equalsIgnoreCase(stem)) {
                    return program;
                }
            }
        }
        throw new UserError("%s holds %d programs: name one, such as %s, or write 'program = NAME' in its %s"
                .formatted(shown, programs.size(), programs.get(0), Manifest.FILE_NAME));
    }

    private static List<Path> programsIn(Path folder) {
        return UserFiles.list(folder).stream()
                .filter(file -> UserFiles.hasExtension(file, Cart.PROGRAM_EXTENSION) && Files.isRegularFile(file))
                .filter(file -> !UserFiles.name(file).startsWith("."))
                .toList();
    }

    /** Follows a name from the manifest, in any case; a link that leads out of the folder finds nothing. */
    static Optional<Path> inside(Path folder, String name) {
        Optional<Path> found = Optional.of(folder);
        for (String part : name.split("/", -1)) {
            found = found.filter(Files::isDirectory).flatMap(parent -> UserFiles.find(parent, part));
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
