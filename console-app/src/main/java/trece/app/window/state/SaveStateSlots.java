package trece.app.window.state;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.image.Image;
import trece.app.emulation.EmulationController;
import trece.app.io.InputFiles;
import trece.app.io.UserError;
import trece.app.run.Session;
import trece.app.window.screen.FxImages;

/** A cartridge's save slots: state files, each with a screenshot beside it. */
public final class SaveStateSlots {
    public static final int COUNT = 9;

    public final IntegerProperty chosen = new SimpleIntegerProperty(1);

    /** As of the last {@link #refresh}. */
    public final ObjectProperty<List<Slot>> contents = new SimpleObjectProperty<>(List.of());

    /** Incremented whenever a slot is written. */
    public final IntegerProperty revision = new SimpleIntegerProperty();

    private final EmulationController emulation;
    private final Consumer<String> info;

    public record Slot(int number, Optional<Instant> saved, Optional<Image> picture) {}

    /** {@code info} is called on the emulation thread. */
    public SaveStateSlots(EmulationController emulation, Consumer<String> info) {
        this.emulation = emulation;
        this.info = info;
    }

    public void choose(int number) {
        chosen.set(number);
        emulation.inspect(
                session -> info.accept("Slot " + number + (Files.exists(session.slot(number)) ? "" : ", empty")));
    }

    public void save() {
        int number = chosen.get();
        emulation.betweenFrames(session -> {
            if (session.isOver()) {
                throw new UserError("The game is over, so slot " + number + " is left as it is.");
            }
            session.saveState(session.slot(number));
            session.screenshot(pictureOf(session.slot(number)));
            info.accept("Saved to slot " + number);
            Platform.runLater(() -> revision.set(revision.get() + 1));
        });
    }

    /** Loads the chosen slot, and on success runs {@code loaded} on the JavaFX thread. */
    public void load(Runnable loaded) {
        int number = chosen.get();
        emulation.inspect(now -> {
            if (Files.exists(now.slot(number))) {
                emulation.finishFrameThen(session -> {
                    session.loadState(session.slot(number));
                    info.accept("Loaded slot " + number);
                    Platform.runLater(loaded);
                });
            } else {
                info.accept("Slot " + number + " is empty");
            }
        });
    }

    public void refresh() {
        emulation.inspect(session -> {
            List<Slot> slots = IntStream.rangeClosed(1, COUNT)
                    .mapToObj(number -> read(session, number))
                    .toList();
            Platform.runLater(() -> contents.set(slots));
        });
    }

    private static Slot read(Session session, int number) {
        Path file = session.slot(number);
        try {
            return new Slot(
                    number, Optional.of(Files.getLastModifiedTime(file).toInstant()), FxImages.ofFile(pictureOf(file)));
        } catch (IOException empty) {
            return new Slot(number, Optional.empty(), Optional.empty());
        }
    }

    private static Path pictureOf(Path state) {
        return state.resolveSibling(InputFiles.stem(state) + ".png");
    }
}
