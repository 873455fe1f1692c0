package trece.app.window.game;

import static trece.app.window.theme.Widgets.onChange;

import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import trece.app.emulation.EmulationController;

/** The playback that the player has asked for, as properties. Changes are forwarded to the emulation thread. */
final class PlaybackModel {
    final BooleanProperty paused = new SimpleBooleanProperty();
    final BooleanProperty inMenu = new SimpleBooleanProperty();

    /** Whether the game is paused because the window has lost the focus. */
    final BooleanProperty unfocused = new SimpleBooleanProperty();

    final BooleanProperty fastForward = new SimpleBooleanProperty();
    final BooleanProperty rewinding = new SimpleBooleanProperty();

    /** The number of the frame that is shown. */
    final IntegerProperty frame = new SimpleIntegerProperty();

    final BooleanBinding halted = paused.or(inMenu).or(unfocused);

    private final EmulationController emulation;

    PlaybackModel(EmulationController emulation) {
        this.emulation = emulation;
        onChange(halted, emulation::setPaused);
        onChange(fastForward, emulation::setFastForward);
        onChange(rewinding, emulation::setRewinding);
    }

    /** Runs one frame if the game is paused, else pauses it. */
    void step() {
        if (paused.get()) {
            emulation.stepFrame();
        } else {
            paused.set(true);
        }
    }
}
