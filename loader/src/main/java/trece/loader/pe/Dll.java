package trece.loader.pe;

import java.util.List;
import trece.loader.image.ModuleImage;

/** The contents of a DLL. */
public sealed interface Dll {
    /** Class files: a Trece module. */
    record Java(ModuleImage module) implements Dll {}

    /** Machine code that exports {@code divmain}: a DLL that was built for DIV. */
    record X86(X86Image image) implements Dll {}

    /** Any other machine code, which is no module. */
    record Windows(List<String> exports, List<String> imports) implements Dll {}
}
