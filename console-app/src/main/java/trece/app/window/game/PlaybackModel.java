package trece.app.window.game;

import static trece.app.window.theme.Widgets.onChange;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import trece.app.emulation.EmulationController;

/** How time passes for a game, as the player has asked. The console and the badges both follow it. */
final class PlaybackModel {
    final BooleanProperty paused = new SimpleBooleanProperty();
    final BooleanProperty inMenu = new SimpleBooleanProperty();
    final BooleanProperty fast = new SimpleBooleanProperty();
    final BooleanProperty rewinding = new SimpleBooleanProperty();
    final IntegerProperty frame = new SimpleIntegerProperty();
    private final EmulationController emulation;

    PlaybackModel(EmulationController emulation, GameView view) {
        this.emulation = emulation;
        onChange(paused, changed -> emulation.setPaused(paused.get() || inMenu.get()));
        onChange(inMenu, changed -> emulation.setPaused(paused.get() || inMenu.get()));
        onChange(fast, emulation::setFast);
        onChange(rewinding, emulation::setRewinding);
        view.addBadge("◀◀ REWIND", rewinding);
        view.addBadge("FAST ▶▶", fast);
        view.addBadge("", paused).textProperty().bind(frame.when(paused).map(number -> "PAUSED AT FRAME " + number));
    }

    /** The first step only pauses. */
    void step() {
        if (paused.get()) {
            emulation.stepFrame();
        } else {
            paused.set(true);
        }
    }
}
