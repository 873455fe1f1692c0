package trece.app.io;

import java.net.URISyntaxException;
import java.nio.file.Path;

/** Where this copy of Trece is installed. */
public final class Installation {
    private Installation() {}

    /** The folder that holds {@code trece.jar} and its libraries. */
    public static Path libFolder() {
        try {
            return Path.of(Installation.class
                            .getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .resolveSibling("");
        } catch (URISyntaxException e) {
            throw new IllegalStateException("the class path holds a malformed URL", e);
        }
    }
}
