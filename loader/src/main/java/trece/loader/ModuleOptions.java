package trece.loader;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the user said about modules.
 *
 * @param modules the names or files to load whatever the cartridge imports
 * @param trusted the names of the modules that are not held to the allow-list
 * @param userFolder a folder of modules for every cartridge
 */
public record ModuleOptions(
        List<String> modules,
        List<String> trusted,
        @Nullable Path userFolder) {
    public static final ModuleOptions NONE = new ModuleOptions(List.of(), List.of(), null);
}
