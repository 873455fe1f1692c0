package trece.app.cli;

import java.io.File;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.run.CartridgeLoadException;
import trece.app.run.ExitStatus;
import trece.app.run.LoadedCartridge;
import trece.app.storage.cart.CartPacker;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.Manifest;
import trece.app.storage.cart.Manifest.Property;
import trece.app.storage.game.GameRegistry;

@Command(
        name = "pack",
        description = {
            "Write a cartridge and all its files as one .cart.",
            "The options are stored in it, and so is a copy of each --root. Anything not given here comes from the"
                    + " folder's cartridge.txt."
        },
        footer = {
            "%nExamples:",
            "  trece pack mygame",
            "  trece pack old/game.prg --div1 --title \"Old Game\" -o old-game.cart"
        })
final class PackCommand extends Subcommand {
    @Parameters(paramLabel = "CART", description = CART_HELP)
    File source = new File("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.cart",
            description = "Where to write it (default: the program's name, in this folder).")
    @Nullable
    Path output;

    @Option(names = "--title", paramLabel = "TEXT", description = "The title shown in the launcher.")
    String title = "";

    @Option(names = "--author", paramLabel = "TEXT", description = "The author shown in the launcher.")
    String author = "";

    @Option(names = "--label", paramLabel = "FILE.png", description = "The picture shown in the launcher.")
    @Nullable
    Path label;

    @Mixin
    CompileOptions options = new CompileOptions();

    @Override
    public Integer call() {
        try (CartridgeFiles cart = CartridgeFiles.open(source.getPath())) {
            LoadedCartridge loaded = LoadedCartridge.load(
                    cart, options.requestFor(source.getPath()).build());
            Path target = output != null ? output : Path.of(cart.name() + CartridgeFiles.PACKED_EXTENSION);
            if (!InputFiles.hasExtension(target, CartridgeFiles.PACKED_EXTENSION)) {
                throw new UserError("the name of a packed cartridge ends with .cart, and " + target + " does not");
            }
            int files = pack(loaded, target);
            String origin = cart.isPacked()
                    ? source.getPath()
                    : cart.folder().toAbsolutePath().normalize().toString();
            terminal().println("Wrote " + target + ": " + files + " files, from " + origin);
            return ExitStatus.OK;
        } catch (CartridgeLoadException compileError) {
            terminal().printError(String.valueOf(compileError.getMessage()));
            return ExitStatus.FAILED;
        } catch (IllegalArgumentException invalidValue) {
            throw new UserError("cannot pack " + source + ": " + invalidValue.getMessage(), invalidValue);
        }
    }

    private int pack(LoadedCartridge loaded, Path target) {
        CartPacker packer = new CartPacker(loaded.cart(), loaded.request().roots(), target, terminal()::warn);
        packer.setOptions(loaded.options());
        loaded.sources().paths().forEach(packer::addSource);
        if (!title.isEmpty()) {
            packer.setProperty(Property.TITLE, title);
        }
        if (!author.isEmpty()) {
            packer.setProperty(Property.AUTHOR, author);
        }
        if (label != null) {
            packer.setLabel(label);
        }
        packer.setProperty(Property.ID, idOf(loaded, packer.contentId()));
        return packer.write();
    }

    /** Every version of a cart needs the same id, so that it keeps its players' saves. */
    private String idOf(LoadedCartridge loaded, String contentId) {
        String declared = loaded.cart().manifest().get(Property.ID);
        try {
            return declared.isEmpty()
                    ? new GameRegistry(loaded.request().folders(), terminal()::warn).packedId(loaded.cart(), contentId)
                    : declared;
        } catch (UserError e) {
            terminal()
                    .warn(e.getMessage() + "; to keep saves across versions, add 'id = " + contentId + "' to "
                            + Manifest.FILE_NAME);
            return contentId;
        }
    }
}
