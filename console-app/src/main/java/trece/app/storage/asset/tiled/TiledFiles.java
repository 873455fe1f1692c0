package trece.app.storage.asset.tiled;

import java.nio.file.Path;
import trece.vga.ArgbImage;

/** Gives access to the files that a map refers to. */
public interface TiledFiles {
    /** The file that {@code reference}, a relative path inside the file {@code from}, names. */
    Path resolve(Path from, String reference);

    ArgbImage image(Path file);
}
