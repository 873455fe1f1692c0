package trece.app.storage.asset;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;
import trece.app.io.InputFiles;
import trece.app.storage.asset.tiled.TiledFiles;
import trece.app.storage.asset.tiled.TiledMap;
import trece.app.storage.asset.tiled.TmxReader;
import trece.app.storage.cart.CartridgeFiles;
import trece.vga.ArgbImage;
import trece.vga.format.PngFile;

/** Finds the sources of a build inside a cartridge's folder, ignoring case, and lists those that were asked for. */
final class SourceFiles implements TiledFiles {
    /** Tilesets and image layers are decoded at the same time, at up to eight bytes a pixel. */
    private static final long MAX_PIXELS_OF_A_MAP = 2L * PngFile.MAX_PIXELS;

    private final CartridgeFiles cart;
    private final Map<Path, String> used = new LinkedHashMap<>();
    private final Map<Path, ArgbImage> images = new HashMap<>();

    SourceFiles(CartridgeFiles cart) {
        this.cart = cart;
    }

    /**
     * Every file and folder that the build depends on, including metadata files that do not exist. Each has its digest
     * from before it was read, so that a file which is saved again during the build counts as stale.
     */
    Map<Path, String> used() {
        return used;
    }

    /** The file or folder of a name with {@code /}, which may have {@code .} and {@code ..} parts. */
    Path find(String name) {
        String normal = FilenameUtils.normalizeNoEndSeparator(name, true);
        if (normal == null || !InputFiles.isSafeRelativePath(normal)) {
            throw new IllegalArgumentException("'" + name + "' is not inside the cartridge's folder");
        }
        Path file = cart.find(normal)
                .orElseThrow(() -> new IllegalArgumentException("the cartridge's folder has no " + normal));
        use(file);
        return file;
    }

    /** The PNGs of a folder, or one PNG. Their metadata file becomes a dependency. */
    List<Path> pictures(Path source) {
        List<Path> pictures = PngImporter.picturesOf(source);
        pictures.forEach(this::use);
        use(PngImporter.metadataOf(source));
        return pictures;
    }

    private void use(Path file) {
        used.computeIfAbsent(file, BuildStamp::digestOf);
    }

    TiledMap tiledMap(Path file) {
        images.clear();
        return TmxReader.read(file, this);
    }

    @Override
    public Path resolve(Path from, String reference) {
        String folder = InputFiles.relativeName(cart.folder(), InputFiles.folderOf(from));
        boolean absolute = FilenameUtils.getPrefixLength(reference) != 0;
        return find(absolute || folder.isEmpty() ? reference : folder + "/" + reference);
    }

    @Override
    public ArgbImage image(Path file) {
        ArgbImage image = images.computeIfAbsent(
                file, png -> AssetFile.read(png, warning -> {}).png());
        if (images.values().stream()
                        .mapToLong(each -> (long) each.width() * each.height())
                        .sum()
                > MAX_PIXELS_OF_A_MAP) {
            throw new IllegalArgumentException(
                    "its pictures have more than " + MAX_PIXELS_OF_A_MAP + " pixels together");
        }
        return image;
    }
}
