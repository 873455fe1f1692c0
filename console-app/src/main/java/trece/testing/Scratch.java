package trece.testing;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import trece.app.cart.Cart;
import trece.app.io.TempFolder;

/** A test console's temporary files. Short tests do not close their consoles, so the end of the JVM deletes these too. */
final class Scratch implements AutoCloseable {
    private final TempFolder folder = TempFolder.create();
    private final Thread atExit = new Thread(this::delete);
    private volatile @Nullable Cart cart;

    Scratch() {
        Runtime.getRuntime().addShutdownHook(atExit);
    }

    Path folder() {
        return folder.path();
    }

    Cart keep(Cart opened) {
        cart = opened;
        return opened;
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(atExit);
        delete();
    }

    private void delete() {
        Cart opened = cart;
        if (opened != null) {
            opened.close();
        }
        folder.close();
    }
}
