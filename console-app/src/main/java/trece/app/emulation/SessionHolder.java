package trece.app.emulation;

import org.jspecify.annotations.Nullable;
import trece.app.run.CartridgeLoadException;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunRequest;
import trece.app.run.Session;
import trece.app.storage.cart.CartridgeFiles;
import trece.vm.host.Host;

/** Holds the cartridge that is playing, and the one that will take its place when the frame is over. */
final class SessionHolder implements AutoCloseable {
    private @Nullable Session playing;
    private @Nullable LoadedCartridge next;

    @Nullable
    Session playing() {
        return playing;
    }

    boolean hasNext() {
        return next != null;
    }

    /** Compiles a cartridge. If that fails, nothing changes. */
    void load(RunRequest request) throws CartridgeLoadException {
        CartridgeFiles cart = CartridgeFiles.open(request.cart());
        try {
            LoadedCartridge loaded = LoadedCartridge.load(cart, request);
            dropNext();
            next = loaded;
        } catch (CartridgeLoadException | RuntimeException e) {
            cart.close();
            throw e;
        }
    }

    /** Starts the cartridge that was loaded, once the old one has written its saves and let go of its outputs. */
    void advance(Host host) {
        try {
            stop();
            if (next != null) {
                playing = Session.start(next, host);
                next = null;
            }
        } finally {
            dropNext();
        }
    }

    private void stop() {
        Session old = playing;
        playing = null;
        if (old != null) {
            try (CartridgeFiles unused = old.cart()) {
                old.close();
            }
        }
    }

    private void dropNext() {
        if (next != null) {
            next.cart().close();
            next = null;
        }
    }

    @Override
    public void close() {
        dropNext();
        stop();
    }
}
