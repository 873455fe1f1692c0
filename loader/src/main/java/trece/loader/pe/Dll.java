package trece.loader.pe;

import java.util.List;
import trece.loader.image.ModuleImage;

/** What a DLL turned out to hold. */
public sealed interface Dll {
    /** Class files: a Trece module. */
    record Java(ModuleImage module) implements Dll {}

    /**
     * Machine code, which cannot run here.
     *
     * @param strings the names in its data, among which a DLL from DIV has those that it imports and exports
     */
    record X86(List<String> exports, List<String> imports, List<String> strings) implements Dll {
        /** Whether it exports {@code divmain} as Watcom C++ spells it. */
        public boolean isFromDiv() {
            return exports.stream().anyMatch(name -> name.startsWith("W?divmain"));
        }

        /** Whether it uses DIV's {@code AutoLoad()}, which exports this name. */
        public boolean autoloads() {
            return isFromDiv() && strings.contains("Autoload");
        }
    }
}
