package trece.app.io;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.TreeSet;

/**
 * The names of the files and folders that {@code trece export} has written in a folder, kept in a hidden file there. A later
 * export may replace those, and packing a game leaves them out.
 */
public final class ExportList {
    private static final String FILE_NAME = ".trece-exports";

    private ExportList() {}

    public static Set<String> namesIn(Path folder) {
        Path list = folder.resolve(FILE_NAME);
        return Files.isRegularFile(list) ? Set.copyOf(TextFiles.lines(list, InputFiles.MEGABYTE)) : Set.of();
    }

    /** Throws a {@link UserError} if something that is no export has this name. */
    public static void checkFree(Path output) {
        if (Files.exists(output) && !namesIn(InputFiles.folderOf(output)).contains(InputFiles.name(output))) {
            throw new UserError(output + " exists and is not an earlier export; choose another folder with -o");
        }
    }

    /** Lists an output before it is written, if its name is free. */
    public static void claim(Path output) {
        checkFree(output);
        Path folder = InputFiles.folderOf(output);
        Set<String> names = new TreeSet<>(namesIn(folder));
        if (names.add(InputFiles.name(output))) {
            OutputFileWriter.write(folder.resolve(FILE_NAME), String.join("\n", names) + "\n");
        }
    }
}
