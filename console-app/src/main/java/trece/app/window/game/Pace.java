package trece.app.window.game;

import static trece.app.window.theme.Widgets.onChange;

import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import trece.app.window.play.Player;

/** How time passes for a game, as the player has asked. The console and the badges both follow it. */
final class Pace {
    final BooleanProperty paused = new SimpleBooleanProperty();
    final BooleanProperty inMenu = new SimpleBooleanProperty();
    final BooleanProperty fast = new SimpleBooleanProperty();
    final BooleanProperty rewinding = new SimpleBooleanProperty();
    final IntegerProperty frame = new SimpleIntegerProperty();
    private final Player player;

    Pace(Player player, GameView view) {
        this.player = player;
        onChange(paused, changed -> player.setPaused(paused.get() || inMenu.get()));
        onChange(inMenu, changed -> player.setPaused(paused.get() || inMenu.get()));
        onChange(fast, player::setFast);
        onChange(rewinding, player::setRewinding);
        view.addBadge("◀◀ REWIND", rewinding);
        view.addBadge("FAST ▶▶", fast);
        view.addBadge("", paused).textProperty().bind(frame.when(paused).map(number -> "PAUSED AT FRAME " + number));
    }

    /** The first step only pauses. */
    void step() {
        if (paused.get()) {
            player.stepFrame();
        } else {
            paused.set(true);
        }
    }
}
