package trece.app.window.launcher;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Screen;
import trece.app.io.UserFolders;
import trece.app.storage.library.CoverArt;
import trece.app.storage.library.LibraryEntry;
import trece.app.window.screen.FxImages;

/** Loads the pictures of the games that are on screen, in the background, and keeps the latest thumbnails. */
final class PictureLoader implements AutoCloseable {
    static final int THUMBNAIL_WIDTH = 80;
    static final int THUMBNAIL_HEIGHT = 50;

    /** About 30 MB of them. */
    private static final int MAX_THUMBNAILS = 300;

    private final UserFolders folders;
    private final ExecutorService loader = LauncherThreads.create("trece-pictures");

    /** In order of use. An entry changes when its game is played, so a new frame is loaded then. */
    private final Map<LibraryEntry, Optional<Image>> thumbnails = new LinkedHashMap<>(16, 0.75f, true);

    PictureLoader(UserFolders folders) {
        this.folders = folders;
    }

    /** Shows a game's thumbnail, at once if it is loaded. {@code isWanted} may be called on any thread. */
    void thumbnail(LibraryEntry entry, BooleanSupplier isWanted, Consumer<Optional<Image>> show) {
        Optional<Image> known = thumbnails.getOrDefault(entry, Optional.empty());
        if (thumbnails.containsKey(entry)) {
            show.accept(known);
        } else {
            load(entry, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT, isWanted, thumbnail -> {
                thumbnails.put(entry, thumbnail);
                if (thumbnails.size() > MAX_THUMBNAILS) {
                    thumbnails.remove(thumbnails.keySet().iterator().next());
                }
                show.accept(thumbnail);
            });
        }
    }

    /** Loads a picture for a box of a size. A request that is no longer wanted when its turn comes is skipped. */
    void load(LibraryEntry entry, int width, int height, BooleanSupplier isWanted, Consumer<Optional<Image>> show) {
        if (loader.isShutdown()) {
            return;
        }
        double displayScale = Screen.getPrimary().getOutputScaleX();
        loader.execute(() -> {
            if (isWanted.getAsBoolean() && !loader.isShutdown()) {
                Optional<Image> image = CoverArt.of(entry, folders)
                        .map(art -> FxImages.forBox(art, width * displayScale, height * displayScale));
                Platform.runLater(() -> {
                    if (isWanted.getAsBoolean()) {
                        show.accept(image);
                    }
                });
            }
        });
    }

    @Override
    public void close() {
        loader.shutdown();
    }
}
