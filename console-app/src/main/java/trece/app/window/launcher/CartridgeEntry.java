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
import trece.app.storage.game.ProgramChoices;
import trece.app.window.screen.FxImages;

/**
 * A cartridge as the launcher shows it.
 *
 * @param location the path or bundled name that opens it
 * @param description the error message, if it cannot be opened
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
        try (CartridgeFiles cart = new ProgramChoices(folders).open(location)) {
            Optional<Image> picture =
                    cart.label().flatMap(FxImages::ofPng).or(() -> FxImages.ofFile(thumbnailFile(location, folders)));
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

    /** The file of the frame that is shown for a cartridge with no label. */
    public static Path thumbnailFile(String location, UserFolders folders) {
        UUID name = UUID.nameUUIDFromBytes(location.getBytes(StandardCharsets.UTF_8));
        return folders.data().resolve("recent").resolve(name + ".png");
    }

    private static String folderName(String location) {
        return "in " + InputFiles.name(InputFiles.folderOf(Path.of(location)));
    }
}
