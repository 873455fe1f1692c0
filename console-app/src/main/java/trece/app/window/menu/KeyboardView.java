package trece.app.window.menu;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.styled;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import trece.app.window.controls.InputAction;
import trece.app.window.theme.Widgets;

/** The console's keyboard, as a button for each key. */
public final class KeyboardView extends Pane {
    private static final PseudoClass READ = PseudoClass.getPseudoClass("read");
    private static final double UNIT = 30.5;
    private static final double GAP = 2;

    /** DIV's key names, each with its width if that is not 1. A dot is a space between keys. */
    private static final List<String> ROWS = List.of(
            "esc . f1 f2 f3 f4 .:0.5 f5 f6 f7 f8 .:0.5 f9 f10 f11 f12 .:0.2 scroll_lock:1.2 num_lock:1.2 c_center:1.2",
            "wave 1 2 3 4 5 6 7 8 9 0 minus plus backspace:2 .:0.2 ins:1.2 home:1.2 pgup:1.2",
            "tab:1.5 q w e r t y u i o p l_brachet r_brachet backslash:1.5 .:0.2 del:1.2 end:1.2 pgdn:1.2",
            "caps_lock:1.75 a s d f g h j k l semicolon apostrophe enter:2.25 .:0.2 prn_scr:1.2 c_minus:1.2 c_plus:1.2",
            "l_shift:2.25 z x c v b n m comma point slash r_shift:2.75 .:1.4 up:1.2",
            "control:2 alt:1.75 space:11.25 .:0.2 left:1.2 down:1.2 right:1.2");

    private final Map<InputAction.Key, Button> buttons = new HashMap<>();

    public KeyboardView(Consumer<InputAction.Key> onKey) {
        styled(this, "keyboard").setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        for (int row = 0; row < ROWS.size(); row++) {
            double column = 0;
            for (String entry : ROWS.get(row).split(" ", -1)) {
                String[] nameAndWidth = entry.split(":", -1);
                double width = nameAndWidth.length > 1 ? Double.parseDouble(nameAndWidth[1]) : 1;
                if (!nameAndWidth[0].equals(".")) {
                    InputAction.Key key = InputAction.Key.named(nameAndWidth[0]);
                    Button button = button(key.label(), () -> onKey.accept(key));
                    button.setPrefSize(width * UNIT - GAP, UNIT - GAP);
                    button.relocate(column * UNIT, row * UNIT);
                    buttons.put(key, button);
                    getChildren().add(button);
                }
                column += width;
            }
        }
    }

    /** Highlights the keys that the game reads. */
    public void markRead(Set<Integer> scanCodes) {
        buttons.forEach((key, button) -> button.pseudoClassStateChanged(READ, scanCodes.contains(key.scanCode())));
    }

    /** Marks the keys that the player has changed. */
    void markChosen(Predicate<InputAction.Key> isChosen) {
        buttons.forEach((key, button) -> button.pseudoClassStateChanged(Widgets.CHOSEN, isChosen.test(key)));
    }

    /** Focuses the key of an action, or the space bar if the action is no key. */
    public void focus(InputAction action) {
        Objects.requireNonNull(buttons.getOrDefault(action, buttons.get(InputAction.Key.named("space"))))
                .requestFocus();
    }
}
