package trece.loader;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The options of a run that concern modules.
 *
 * @param modules the names or files to load in addition to those that the cartridge imports
 * @param trusted the names of the modules that are exempt from the allow-list
 * @param userFolder the user's folder of modules, which is searched for every cartridge
 * @param replacesX86 whether to choose modules as release 1.0 did, for a program or a state that needs it: an x86 DLL is replaced
 *     by the stock module of its name, or left out
 */
public record ModuleOptions(
        List<String> modules,
        List<String> trusted,
        @Nullable Path userFolder,
        boolean replacesX86) {
    public static final ModuleOptions NONE = new ModuleOptions(List.of(), List.of(), null);

    public ModuleOptions(List<String> modules, List<String> trusted, @Nullable Path userFolder) {
        this(modules, trusted, userFolder, false);
    }
}
