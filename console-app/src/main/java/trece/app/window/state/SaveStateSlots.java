package trece.app.window.state;

import java.nio.file.Files;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.image.Image;
import trece.app.emulation.EmulationController;
import trece.app.run.Session;
import trece.app.window.screen.FxImages;
import trece.app.window.theme.Toasts;

/** A game's save states as the window sees them. Call it on the JavaFX thread; the work happens on the emulation thread. */
public final class SaveStateSlots {
    public static final int COUNT = 9;

    public final IntegerProperty chosen = new SimpleIntegerProperty(1);

    /** As of the last {@link #refresh}. */
    public final ObjectProperty<Contents> contents =
            new SimpleObjectProperty<>(new Contents(List.of(), List.of(), false));

    /** Incremented whenever the contents have changed. */
    public final IntegerProperty revision = new SimpleIntegerProperty();

    private final EmulationController emulation;
    private final StateHistory history;
    private final Toasts toasts;
    private final Runnable onLoaded;

    /** What the slots hold. {@code quits} are the states of the last two times that the player quit, latest first. */
    public record Contents(List<Preview> numbered, List<Preview> quits, boolean canUndoLoad) {}

    public record Preview(StateSlot slot, Optional<Instant> savedAt, Optional<Image> picture, boolean hasPrevious) {
        static Preview of(StateSlot slot) {
            return new Preview(
                    slot,
                    slot.savedAt(),
                    FxImages.ofFile(slot.picture()),
                    slot.previous().exists());
        }
    }

    /** {@code onLoaded} runs after a state has been loaded. */
    public SaveStateSlots(EmulationController emulation, StateHistory history, Toasts toasts, Runnable onLoaded) {
        this.emulation = emulation;
        this.history = history;
        this.toasts = toasts;
        this.onLoaded = onLoaded;
    }

    public void choose(int number) {
        chosen.set(number);
        emulation.inspect(session -> report("Slot " + number + (Files.exists(session.slot(number)) ? "" : ", empty")));
    }

    public void save() {
        int number = chosen.get();
        emulation.betweenFrames(session -> report(history.save(session, number)));
    }

    public void load() {
        int number = chosen.get();
        emulation.inspect(session -> {
            if (Files.exists(session.slot(number))) {
                load(new StateSlot(session.slot(number)), "Loaded slot " + number);
            } else {
                report("Slot " + number + " is empty");
            }
        });
    }

    public void load(StateSlot slot, String message) {
        emulation.finishFrameThen(session -> loadNow(session, slot, message));
    }

    public void continueLastGame() {
        emulation.finishFrameThen(
                session -> loadNow(session, StateSlot.forContinue(session), "Continuing where you quit"));
    }

    private void loadNow(Session session, StateSlot slot, String message) {
        history.load(session, slot);
        report(message);
        Platform.runLater(onLoaded);
    }

    public void undoLast() {
        emulation.finishFrameThen(session -> report(history.undoLast(session)));
    }

    public void undoSave() {
        int number = chosen.get();
        emulation.inspect(session -> report(history.undoSave(session, number)));
    }

    public void undoLoad() {
        emulation.finishFrameThen(session -> {
            report(history.undoJump(session));
            Platform.runLater(onLoaded);
        });
    }

    public void refresh() {
        emulation.inspect(session -> {
            StateSlot lastQuit = StateSlot.forContinue(session);
            Contents now = new Contents(
                    IntStream.rangeClosed(1, COUNT)
                            .mapToObj(number -> Preview.of(new StateSlot(session.slot(number))))
                            .toList(),
                    List.of(Preview.of(lastQuit), Preview.of(lastQuit.previous())),
                    history.canUndoJump());
            Platform.runLater(() -> contents.set(now));
        });
    }

    private void report(String message) {
        Platform.runLater(() -> {
            toasts.info(message);
            revision.set(revision.get() + 1);
        });
    }
}
