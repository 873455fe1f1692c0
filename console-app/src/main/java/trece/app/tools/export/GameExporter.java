package trece.app.tools.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import trece.app.io.ExportList;
import trece.app.io.ExportedGame;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.storage.cart.CartridgeFiles;
import trece.vm.core.files.BusyFileRetry;

/**
 * Writes a packed game as an application. Each export is built in a work folder and moved into place when it is complete,
 * so a failure leaves the previous export as it was.
 */
public final class GameExporter {

    private final Path cart;
    private final String title;
    private final String name;
    private final GameIcon icon;
    private final List<String> trustedModules;

    /** What an export wrote. The executable is empty for a portable one. */
    public record Result(Path zip, Optional<Path> executable) {}

    /** Exports a {@code .cart}. Its icon is {@code iconFile}, or else its label, or else its title's first letter. */
    public GameExporter(Path cart, Optional<Path> iconFile, List<String> trustedModules) {
        this.cart = cart;
        this.trustedModules = trustedModules;
        try (CartridgeFiles files = CartridgeFiles.open(cart)) {
            title = files.title();
            icon = iconFile.map(GameIcon::read)
                    .or(() -> files.label().map(png -> GameIcon.decode(png, "the label")))
                    .orElseGet(() -> GameIcon.ofInitial(files.title()));
        }
        String slug = InputFiles.slug(title);
        name = slug.isEmpty() ? "game" : slug;
    }

    /** Writes an application for this system, with its own Java, and a zip of it. */
    public Result exportNative(Path destination) {
        Path folder = destination.resolve(AppImage.folderName(name));
        Path zip = destination.resolve(name + "-" + TreceLibraries.platformName() + ".zip");
        ExportList.checkFree(folder);
        ExportList.checkFree(zip);
        return inWorkFolder(destination, work -> {
            Path lib = work.resolve("lib");
            TreceLibraries.copyForThisSystem(lib);
            addGame(lib);
            AppImage image = AppImage.build(name, title, icon, lib, work);
            ExportList.claim(folder);
            ExportList.claim(zip);
            FolderZip.write(image.folder(), work, zip);
            if (Files.exists(folder)) {
                BusyFileRetry.move(folder, work.resolve("previous"));
            }
            BusyFileRetry.move(image.folder(), folder);
            return new Result(zip, Optional.of(folder.resolve(image.executable())));
        });
    }

    /** Writes one zip for every system, which needs Java. */
    public Result exportPortable(Path destination) {
        Path zip = destination.resolve(name + "-portable.zip");
        ExportList.checkFree(zip);
        return inWorkFolder(destination, work -> {
            Path folder = work.resolve("portable").resolve(name);
            TreceLibraries.copyPortable(folder, name);
            addGame(folder.resolve("lib"));
            ExportList.claim(zip);
            FolderZip.write(folder, work, zip);
            return new Result(zip, Optional.empty());
        });
    }

    private void addGame(Path lib) throws IOException {
        ExportedGame game = new ExportedGame(lib);
        Files.copy(cart, game.cart());
        Files.write(game.icon(), icon.png());
        if (!trustedModules.isEmpty()) {
            Files.write(game.trustedModules(), trustedModules);
        }
    }

    private interface Export {
        Result writeIn(Path work) throws IOException;
    }

    /** The work folder lies in the destination, so that moving out of it is a rename. */
    private static Result inWorkFolder(Path destination, Export export) {
        try {
            Path work = Files.createTempDirectory(Files.createDirectories(destination), ".trece-export");
            try {
                return export.writeIn(work);
            } finally {
                PathUtils.deleteDirectory(work, StandardDeleteOption.OVERRIDE_READ_ONLY);
            }
        } catch (IOException e) {
            throw UserError.writing(destination, e);
        }
    }
}
