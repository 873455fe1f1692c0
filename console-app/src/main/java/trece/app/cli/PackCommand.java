package trece.app.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trece.app.cart.Cart;
import trece.app.cart.Manifest.Property;
import trece.app.cart.Packer;
import trece.app.io.UserError;
import trece.app.io.UserFiles;
import trece.app.run.BrokenCartridge;
import trece.app.run.ExitStatus;
import trece.app.run.Game;
import trece.app.run.RunFlag;
import trece.app.run.RunRequest;

@Command(
        name = "pack",
        description = {
            "Write a cartridge and all its files as one .cart.",
            "The options are stored in it, and so is a copy of each --root. What is not given here comes from the"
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

    @Option(names = "--title", paramLabel = "TEXT", description = "What the launcher calls it.")
    String title = "";

    @Option(names = "--author", paramLabel = "TEXT", description = "Who made it.")
    String author = "";

    @Option(names = "--label", paramLabel = "FILE.png", description = "Its picture in the launcher.")
    @Nullable
    Path label;

    @Override
    Set<RunFlag> runFlags() {
        return COMPILING_FLAGS;
    }

    @Override
    public Integer call() {
        try (Cart cart = Cart.open(source.getPath())) {
            Game game = Game.load(cart, withRunFlags(RunRequest.headless(source.getPath())));
            Path target = output != null ? output : Path.of(cart.name() + Cart.PACKED_EXTENSION);
            if (!UserFiles.hasExtension(target, Cart.PACKED_EXTENSION)) {
                throw new UserError("the name of a packed cartridge ends with .cart, and " + target + " does not");
            }
            int files = pack(game, target);
            String origin = cart.isPacked()
                    ? source.getPath()
                    : cart.folder().toAbsolutePath().normalize().toString();
            terminal().println("Wrote " + target + ": " + files + " files, from " + origin);
            return ExitStatus.OK;
        } catch (BrokenCartridge broken) {
            terminal().complain(String.valueOf(broken.getMessage()));
            return ExitStatus.FAILED;
        } catch (IllegalArgumentException unfitForManifest) {
            throw new UserError("cannot pack " + source + ": " + unfitForManifest.getMessage(), unfitForManifest);
        }
    }

    private int pack(Game game, Path target) {
        Packer packer = new Packer(game.cart(), target, terminal()::warn);
        packer.setOptions(game.options());
        game.request().values(RunFlag.ROOT).forEach(root -> packer.addRoot(UserFiles.path(root)));
        if (!title.isEmpty()) {
            packer.describe(Property.TITLE, title);
        }
        if (!author.isEmpty()) {
            packer.describe(Property.AUTHOR, author);
        }
        if (label != null) {
            packer.setLabel(label);
        }
        return packer.write();
    }
}
