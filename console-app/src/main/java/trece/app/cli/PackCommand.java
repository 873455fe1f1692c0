package trece.app.cli;

import java.io.File;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trece.app.io.InputFiles;
import trece.app.io.Log;
import trece.app.io.UserError;
import trece.app.run.CartridgeLoadException;
import trece.app.run.ExitStatus;
import trece.app.run.LoadedCartridge;
import trece.app.storage.cart.CartridgeFiles;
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

    @Mixin
    PackOptions options = new PackOptions();

    @Override
    public Integer call() {
        try (CartridgeFiles cart = options.open(source.getPath())) {
            LoadedCartridge loaded = options.load(cart, source.getPath());
            Path target = output != null ? output : Path.of(cart.name() + CartridgeFiles.PACKED_EXTENSION);
            if (!InputFiles.hasExtension(target, CartridgeFiles.PACKED_EXTENSION)) {
                throw new UserError("the name of a packed cartridge ends with .cart, and " + target + " does not");
            }
            int files = options.packerFor(loaded, target, terminal()).write();
            noteOrigin(loaded, target);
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

    /** Lets the author's saves carry over from one version of a cart to the next, if its manifest has no id. */
    private void noteOrigin(LoadedCartridge loaded, Path target) {
        CartridgeFiles cart = loaded.cart();
        try {
            if (cart.manifest().get(Property.ID).isEmpty()) {
                new GameRegistry(loaded.request().folders(), terminal()::warn)
                        .notePacked(cart, target, options.title.equals(cart.title()) ? "" : options.title);
            }
        } catch (UserError unwritable) {
            // The cart is complete without the note, as on a build server that has no home folder.
            Log.exception(unwritable);
        }
    }
}
