package trece.testing;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import trece.app.io.TempFolder;
import trece.app.storage.cart.CartridgeFiles;

/**
 * A test console's temporary files. They are also deleted when the JVM exits, since a test may not close its console.
 */
final class Scratch implements AutoCloseable {
    private final TempFolder folder = TempFolder.create();
    private final Thread atExit = new Thread(this::delete);
    private volatile @Nullable CartridgeFiles cart;

    Scratch() {
        Runtime.getRuntime().addShutdownHook(atExit);
    }

    Path folder() {
        return folder.path();
    }

    CartridgeFiles adopt(CartridgeFiles opened) {
        cart = opened;
        return opened;
    }

    @Override
    public void close() {
        Runtime.getRuntime().removeShutdownHook(atExit);
        delete();
    }

    private void delete() {
        CartridgeFiles opened = cart;
        if (opened != null) {
            opened.close();
        }
        folder.close();
    }
}
