package trece.loader.patch;

import java.util.Map;
import java.util.Set;
import trece.loader.image.LoadableModule;
import trece.loader.image.ModuleAnnotations;
import trece.loader.image.ModuleImage;

/**
 * A module whose classes are ready to be defined, by any number of consoles.
 *
 * @param classes the module's own, by binary name
 * @param support the console's classes that the module's loader defines again: {@code Div} and {@code Bindings}
 * @param assignedImports the names of the imports that it writes to
 */
public record PatchedModule(
        ModuleImage image,
        ModuleAnnotations annotations,
        Map<String, byte[]> classes,
        Map<String, byte[]> support,
        Set<String> assignedImports)
        implements LoadableModule {}
