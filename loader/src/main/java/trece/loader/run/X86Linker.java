package trece.loader.run;

import java.lang.invoke.MethodHandle;
import java.util.Map;
import trece.loader.image.Export;
import trece.loader.image.ModuleException;
import trece.loader.link.LinkSymbol;
import trece.loader.x86.X86Module;
import trece.loader.x86.X86Runtime;

/** Starts x86 DLLs, and enters what they offer in the tables that Java modules use too. */
final class X86Linker {
    private final X86Runtime runtime;
    private final Linker.Tables tables;
    private final Runnable fixDisplay;

    /** {@code fixDisplay} keeps the display at its size, whatever {@code set_mode} asks for. */
    X86Linker(X86Runtime runtime, Linker.Tables tables, Runnable fixDisplay) {
        this.runtime = runtime;
        this.tables = tables;
        this.fixDisplay = fixDisplay;
    }

    X86Runtime runtime() {
        return runtime;
    }

    /** Runs {@code divmain}, and registers the entry points that it exports. */
    void runDivmain(X86Module module) throws ModuleException {
        Map<String, Integer> exports = runtime.runDivmain(module);
        // A DLL that sets the video mode and fills video memory itself expects the VGA's 320x200.
        if (exports.containsKey(EntryPoint.SET_VIDEO_MODE.symbol())
                && exports.containsKey(EntryPoint.BUFFER_TO_VIDEO.symbol())
                && !tables.entries().has(EntryPoint.BUFFER_TO_VIDEO)) {
            fixDisplay.run();
        }
        for (Map.Entry<String, Integer> export : exports.entrySet()) {
            EntryPoint entry = EntryPoint.named(export.getKey());
            if (entry != null && entry.isCalledInX86()) {
                MethodHandle target = runtime.entryPoint(entry.symbol(), entry.type(), export.getValue());
                tables.entries().add(module.name(), entry, new LinkSymbol.Function(target));
            }
        }
    }

    /** Runs {@code divlibrary}, and registers the functions that the compiler was told of. */
    void runDivlibrary(X86Module module) throws ModuleException {
        Map<String, Integer> addresses = runtime.runDivlibrary(module);
        for (Export function : module.image().exports(Export.Kind.COM)) {
            Integer address = addresses.get(function.name());
            if (address == null) {
                throw new ModuleException("module %s offered the function %s to the compiler, but not after divmain"
                        .formatted(module.name(), function.name()));
            }
            tables.symbols().claim(module.name(), "function", function.name());
            tables.functions().add(module.name(), function, runtime.function(address, function.arity()));
        }
    }
}
