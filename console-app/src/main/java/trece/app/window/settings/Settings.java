package trece.app.window.settings;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import trece.app.window.screen.ScaleMode;

/** The player's choices, as properties that the controls are bound to. */
public final class Settings {
    public static final int MAX_VOLUME = 100;
    public static final int VOLUME_STEP = 10;
    static final int MAX_RECENT = 12;

    public final BooleanProperty fourByThree = new SimpleBooleanProperty(false);
    public final BooleanProperty fullScreen = new SimpleBooleanProperty(false);
    public final IntegerProperty volume = new SimpleIntegerProperty(MAX_VOLUME);
    public final BooleanProperty muted = new SimpleBooleanProperty(false);
    public final BooleanProperty padAsKeys = new SimpleBooleanProperty(false);

    /** Whether the player has opened the menu before, so that the hint about its key is no longer shown. */
    public final BooleanProperty knowsMenu = new SimpleBooleanProperty(false);

    /** The locations of the recently played cartridges, latest first. */
    public final ObjectProperty<List<String>> recent = new SimpleObjectProperty<>(List.of());

    public void onChange(Runnable action) {
        for (Observable setting :
                List.<Observable>of(fourByThree, fullScreen, volume, muted, padAsKeys, knowsMenu, recent)) {
            setting.addListener(unused -> action.run());
        }
    }

    public ScaleMode scaling() {
        return fourByThree.get() ? ScaleMode.VGA : ScaleMode.INTEGER;
    }

    public void addRecent(String location) {
        List<String> locations = new ArrayList<>(recent.get());
        locations.remove(location);
        locations.add(0, location);
        recent.set(locations.stream().limit(MAX_RECENT).toList());
    }

    public void removeRecent(String location) {
        recent.set(
                recent.get().stream().filter(other -> !other.equals(location)).toList());
    }
}
