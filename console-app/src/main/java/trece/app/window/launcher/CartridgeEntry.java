package trece.app.window.launcher;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;
import javafx.scene.image.Image;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.io.UserFolders;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.window.screen.FxImages;

/**
 * A cartridge as the launcher shows it.
 *
 * @param location what opens it
 * @param description for one that cannot be opened, the reason
 */
public record CartridgeEntry(
        String location,
        boolean isBundled,
        String title,
        String byline,
        String description,
        Optional<Image> picture,
        Optional<Image> thumbnail) {

    static CartridgeEntry of(String location, UserFolders folders) {
        boolean bundled = CartridgeFiles.bundledNames().contains(location);
        try (CartridgeFiles cart = CartridgeFiles.open(location)) {
            Optional<Image> picture =
                    cart.label().flatMap(FxImages::ofPng).or(() -> FxImages.ofFile(portraitFile(location, folders)));
            String description = cart.description().isEmpty() ? location : cart.description();
            String byline = cart.author().isEmpty() && !bundled ? folderName(location) : cart.author();
            return new CartridgeEntry(
                    location,
                    bundled,
                    cart.title(),
                    byline,
                    description,
                    picture,
                    picture.map(image ->
                            FxImages.reduced(image, CartridgeList.THUMBNAIL_WIDTH, CartridgeList.THUMBNAIL_HEIGHT)));
        } catch (UserError e) {
            String name = location.substring(Math.max(location.lastIndexOf('/'), location.lastIndexOf('\\')) + 1);
            return new CartridgeEntry(
                    location,
                    bundled,
                    name,
                    "Cannot be opened",
                    String.valueOf(e.getMessage()),
                    Optional.empty(),
                    Optional.empty());
        }
    }

    /** Where a frame of a cartridge is kept, to stand in for the label that it lacks. */
    public static Path portraitFile(String location, UserFolders folders) {
        UUID name = UUID.nameUUIDFromBytes(location.getBytes(StandardCharsets.UTF_8));
        return folders.data().resolve("recent").resolve(name + ".png");
    }

    private static String folderName(String location) {
        return "in " + InputFiles.name(InputFiles.folderOf(Path.of(location)));
    }
}
