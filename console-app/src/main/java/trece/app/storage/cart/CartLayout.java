package trece.app.storage.cart;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import trece.app.io.InputFiles;
import trece.app.io.UserError;

/**
 * Decides where a cartridge's folder and each of its roots go in a cart. A folder that is inside another keeps its
 * place there, so no file is stored twice and every relative name still leads to the same file.
 */
final class CartLayout {
    /** The folder in the cart for files from outside the cartridge's folder. */
    static final String EXTRAS = "trece-extras/";

    private final Path cartridge;
    private final List<Path> roots;
    private final int firstRootNumber;

    CartLayout(Path cartridge, List<Path> roots, int firstRootNumber) {
        this.cartridge = realPath(cartridge);
        this.roots = roots.stream().map(CartLayout::realPath).toList();
        this.firstRootNumber = firstRootNumber;
    }

    /** The folder's name in the cart with a final slash, or "" for the top; empty if it is in none of the folders. */
    Optional<String> prefixOf(Path folder) {
        Path real = realPath(folder);
        Optional<Path> outermostRoot =
                roots.stream().filter(real::startsWith).min(Comparator.comparingInt(Path::getNameCount));
        if (outermostRoot.isPresent() && (cartridge.startsWith(outermostRoot.get()) || !real.startsWith(cartridge))) {
            Path root = outermostRoot.get();
            return Optional.of(EXTRAS + "root-" + (firstRootNumber + roots.indexOf(root)) + "/" + within(root, real));
        }
        return real.startsWith(cartridge) ? Optional.of(within(cartridge, real)) : Optional.empty();
    }

    private static String within(Path outer, Path inner) {
        return inner.equals(outer) ? "" : InputFiles.relativeName(outer, inner) + "/";
    }

    static Path realPath(Path folder) {
        try {
            return folder.toAbsolutePath().toRealPath();
        } catch (IOException e) {
            throw UserError.reading(folder, e);
        }
    }
}
