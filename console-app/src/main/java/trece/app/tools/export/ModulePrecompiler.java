package trece.app.tools.export;

import java.nio.file.Path;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.app.run.LoadedCartridge;
import trece.app.storage.cart.CartPacker;
import trece.loader.image.ModuleException;
import trece.loader.pe.Dll;
import trece.loader.pe.DllWriter;
import trece.loader.source.ModuleReader;

/** Replaces a cart's module sources with DLLs, because a player's Java has no compiler. */
public final class ModulePrecompiler {
    private ModulePrecompiler() {}

    /** Writes the DLLs in {@code work}, which must last until the cart is written. */
    public static void precompile(LoadedCartridge loaded, CartPacker packer, Path work) {
        for (Path source : loaded.modules().files()) {
            try {
                if (!ModuleReader.hasExtension(source, ".dll") && ModuleReader.open(source) instanceof Dll.Java java) {
                    Path dll = work.resolve(java.module().name() + ".DLL");
                    OutputFileWriter.write(dll, DllWriter.write(java.module()));
                    packer.replaceModule(source, dll);
                }
            } catch (ModuleException e) {
                throw new UserError(String.valueOf(e.getMessage()), e);
            }
        }
    }
}
