package trece.vm.host;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All of the host's files that a cartridge can reach. The paths may belong to any file system, a zip's included.
 *
 * @param saves the only folder that is written to, and the first that is searched; created when first needed. If null,
 *     saves are kept in memory only
 * @param siblingSaves the save folders of other programs, whose files appear in the save folder where it has none of
 *     the same name
 * @param program the folder of the program's source
 * @param roots searched last, after the parent of the nearest folder named {@code PRG} around the program
 */
public record Folders(@Nullable Path saves, List<Path> siblingSaves, Path program, List<Path> roots) {
    public Folders(@Nullable Path saves, Path program, List<Path> roots) {
        this(saves, List.of(), program, roots);
    }
}
