package trece.loader.source;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import trece.loader.image.ModuleImage;
import trece.loader.x86.X86Module;

/**
 * A module and the file that it was read from.
 *
 * @param x86 null for a Java module
 * @param file its file or folder; null for a stock module
 * @param fileChecksum the CRC-32 of that file; 0 for a stock module, whose states still load after its code has changed
 */
public record ResolvedModule(
        ModuleImage image,
        @Nullable X86Module x86,
        @Nullable Path file,
        int fileChecksum) {
    public String name() {
        return image.name();
    }
}
