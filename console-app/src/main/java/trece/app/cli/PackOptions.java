package trece.app.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import trece.app.io.Terminal;
import trece.app.run.CartridgeLoadException;
import trece.app.run.LenientFallbacks;
import trece.app.run.LoadedCartridge;
import trece.app.storage.cart.CartPacker;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.Manifest.Property;

/** What {@code pack} and {@code export} store in a cart besides its files. */
final class PackOptions {
    @Option(names = "--title", paramLabel = "TEXT", description = "The title shown in the launcher.")
    String title = "";

    @Option(names = "--author", paramLabel = "TEXT", description = "The author shown in the launcher.")
    String author = "";

    @Option(names = "--label", paramLabel = "FILE.png", description = "The picture shown in the launcher.")
    @Nullable
    Path label;

    @Mixin
    CompileOptions compile = new CompileOptions();

    CartridgeFiles open(String location) {
        return LenientFallbacks.openCartridge(compile.requestFor(location).build());
    }

    LoadedCartridge load(CartridgeFiles cart, String location) throws CartridgeLoadException {
        return LoadedCartridge.load(cart, compile.requestFor(location).build());
    }

    /** A packer that holds the cartridge with these options, ready to write. */
    CartPacker packerFor(LoadedCartridge loaded, Path target, Terminal terminal) {
        LenientFallbacks.decisionsOf(loaded).forEach(terminal::warn);
        CartPacker packer = new CartPacker(loaded.cart(), loaded.request().roots(), target, terminal::warn);
        packer.setOptions(loaded.options());
        loaded.sources().paths().forEach(packer::addSource);
        loaded.modules().files().forEach(packer::addModule);
        if (!title.isEmpty()) {
            packer.setProperty(Property.TITLE, title);
        }
        if (!author.isEmpty()) {
            packer.setProperty(Property.AUTHOR, author);
        }
        if (label != null) {
            packer.setLabel(label);
        }
        return packer;
    }
}
