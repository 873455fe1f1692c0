package trece.app.window.input;

import static trece.app.window.theme.Widgets.onChange;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.CheckBox;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import trece.app.platform.pad.PadControl;
import trece.app.platform.pad.PadState;

/**
 * Decides where gamepad input goes. While a game's screen has the focus it goes to that game. Elsewhere it becomes the
 * key events that navigate the launcher and the menu. Select is the console key: a tap opens the menu, and holding it
 * turns other controls into shortcuts. A control that is held when the destination changes counts only once it has been
 * released, so the press that closes the menu does not fire in the game.
 */
public final class PadRouter {
    private static final Duration REPEAT_DELAY = Duration.millis(400);
    private static final Duration REPEAT_INTERVAL = Duration.millis(80);

    private static final Map<PadControl, KeyCode> NAVIGATION_KEYS = Map.ofEntries(
            Map.entry(PadControl.DPAD_UP, KeyCode.UP),
            Map.entry(PadControl.DPAD_DOWN, KeyCode.DOWN),
            Map.entry(PadControl.DPAD_LEFT, KeyCode.LEFT),
            Map.entry(PadControl.DPAD_RIGHT, KeyCode.RIGHT),
            Map.entry(PadControl.LEFT_UP, KeyCode.UP),
            Map.entry(PadControl.LEFT_DOWN, KeyCode.DOWN),
            Map.entry(PadControl.LEFT_LEFT, KeyCode.LEFT),
            Map.entry(PadControl.LEFT_RIGHT, KeyCode.RIGHT),
            Map.entry(PadControl.A, KeyCode.ENTER),
            Map.entry(PadControl.START, KeyCode.ENTER),
            Map.entry(PadControl.B, KeyCode.ESCAPE),
            Map.entry(PadControl.LB, KeyCode.PAGE_UP),
            Map.entry(PadControl.RB, KeyCode.PAGE_DOWN));

    private static final Map<PadControl, KeyCode> SHORTCUT_KEYS = Map.of(
            PadControl.SELECT, Shortcut.CONSOLE_KEY,
            PadControl.DPAD_LEFT, Shortcut.REWIND.key(),
            PadControl.DPAD_RIGHT, Shortcut.FAST_FORWARD.key(),
            PadControl.DPAD_UP, Shortcut.LOUDER.key(),
            PadControl.DPAD_DOWN, Shortcut.QUIETER.key(),
            PadControl.RB, Shortcut.SAVE_STATE.key(),
            PadControl.LB, Shortcut.LOAD_STATE.key());

    private final Scene scene;
    private final PauseTransition repeat = new PauseTransition();

    /** The controls that are held, with the key press that each has fired. */
    private final Map<PadControl, KeyCode> firedKeys = new EnumMap<>(PadControl.class);

    private final Set<PadControl> suppressed = EnumSet.noneOf(PadControl.class);
    private List<PadState> pads = List.of();
    private Destination destination = Destination.NOWHERE;
    private @Nullable Game game;

    private enum Destination {
        NOWHERE,
        GAME,
        SHORTCUTS,
        NAVIGATION
    }

    public interface Game {
        boolean hasFocus();

        /** A state for each player, or none if no pad is plugged in. */
        void padsChanged(List<PadState> pads);
    }

    /** The scene must be in its window. */
    public PadRouter(Scene scene) {
        this.scene = scene;
        onChange(scene.focusOwnerProperty(), owner -> Platform.runLater(this::route));
        onChange(scene.getWindow().focusedProperty(), focused -> Platform.runLater(this::route));
    }

    public void setGame(@Nullable Game game) {
        this.game = game;
        route();
    }

    public void padsChanged(List<PadState> pads) {
        this.pads = pads;
        route();
    }

    private void route() {
        Set<PadControl> pressed = EnumSet.allOf(PadControl.class);
        pressed.removeIf(control -> pads.stream().noneMatch(pad -> pad.isPressed(control)));
        Destination now = destinationFor(pressed);
        if (now != destination) {
            destination = now;
            suppressed.addAll(pressed);
            suppressed.remove(PadControl.SELECT);
        }
        suppressed.retainAll(pressed);
        pressed.removeAll(suppressed);
        if (game != null) {
            game.padsChanged(pads.stream()
                    .map(pad -> now == Destination.GAME ? pad.without(suppressed) : PadState.AT_REST)
                    .toList());
        }
        fireKeys(
                pressed,
                switch (now) {
                    case SHORTCUTS -> SHORTCUT_KEYS;
                    case NAVIGATION -> NAVIGATION_KEYS;
                    case GAME, NOWHERE -> Map.of();
                });
    }

    private Destination destinationFor(Set<PadControl> pressed) {
        if (!scene.getWindow().isFocused()) {
            return Destination.NOWHERE;
        } else if (game != null && pressed.contains(PadControl.SELECT)) {
            return Destination.SHORTCUTS;
        }
        return game != null && game.hasFocus() ? Destination.GAME : Destination.NAVIGATION;
    }

    private void fireKeys(Set<PadControl> pressed, Map<PadControl, KeyCode> keys) {
        Map.copyOf(firedKeys).forEach((control, key) -> {
            if (!pressed.contains(control) || !keys.containsKey(control)) {
                firedKeys.remove(control);
                fire(KeyEvent.KEY_RELEASED, key);
            }
        });
        for (PadControl control : pressed) {
            KeyCode key = keys.get(control);
            if (key != null && !firedKeys.containsKey(control)) {
                KeyCode forOwner =
                        key == KeyCode.ENTER && scene.getFocusOwner() instanceof CheckBox ? KeyCode.SPACE : key;
                firedKeys.put(control, forOwner);
                press(forOwner, REPEAT_DELAY);
            }
        }
    }

    /** Arrows and the page keys repeat while they are held, as on a keyboard. */
    private void press(KeyCode key, Duration untilRepeat) {
        fire(KeyEvent.KEY_PRESSED, key);
        if (key.isNavigationKey()) {
            repeat.setDuration(untilRepeat);
            repeat.setOnFinished(event -> {
                if (firedKeys.containsValue(key)) {
                    press(key, REPEAT_INTERVAL);
                }
            });
            repeat.playFromStart();
        }
    }

    private void fire(EventType<KeyEvent> type, KeyCode key) {
        Node target = Objects.requireNonNullElse(scene.getFocusOwner(), scene.getRoot());
        target.fireEvent(new KeyEvent(type, KeyEvent.CHAR_UNDEFINED, "", key, false, false, false, false));
    }
}
