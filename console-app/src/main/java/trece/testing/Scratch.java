package trece.testing;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import trece.app.io.TempFolder;
import trece.app.storage.cart.CartridgeFiles;

/** A test console's temporary files. Short tests do not close their consoles, so the end of the JVM deletes these too. */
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

    CartridgeFiles keep(CartridgeFiles opened) {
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
