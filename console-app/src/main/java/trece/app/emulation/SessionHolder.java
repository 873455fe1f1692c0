package trece.app.emulation;

import org.jspecify.annotations.Nullable;
import trece.app.run.LoadedCartridge;
import trece.app.run.Session;
import trece.app.storage.cart.CartridgeFiles;
import trece.vm.host.Host;

/** Holds the current session, and the compiled cartridge that replaces it once the frame ends. */
final class SessionHolder implements AutoCloseable {
    private @Nullable Session current;
    private @Nullable LoadedCartridge next;

    @Nullable
    Session current() {
        return current;
    }

    boolean hasNext() {
        return next != null;
    }

    void setNext(LoadedCartridge game) {
        discardNext();
        next = game;
    }

    /** Closes the current session, so that its saves and outputs are written, then starts the next cartridge. */
    void startNext(Host host) {
        try {
            closeCurrent();
            if (next != null) {
                current = Session.start(next, host);
                next = null;
            }
        } finally {
            discardNext();
        }
    }

    private void closeCurrent() {
        Session old = current;
        current = null;
        if (old != null) {
            try (CartridgeFiles unused = old.cart()) {
                old.close();
            }
        }
    }

    private void discardNext() {
        if (next != null) {
            next.cart().close();
            next = null;
        }
    }

    @Override
    public void close() {
        discardNext();
        closeCurrent();
    }
}
