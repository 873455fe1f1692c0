package trece.vm.host;

import java.nio.file.Path;
import java.util.List;

/**
 * All of the host's files that a cartridge can reach. The paths may belong to any file system, a zip's included.
 *
 * @param saves the only folder that is written to, and the first that is searched; made when first needed
 * @param program the folder of the program's source
 * @param roots searched last, after the parent of the nearest folder named {@code PRG} around the program
 */
public record Folders(Path saves, Path program, List<Path> roots) {}
