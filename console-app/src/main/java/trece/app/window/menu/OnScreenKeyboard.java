package trece.app.window.menu;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.hint;
import static trece.app.window.theme.Widgets.onKey;
import static trece.app.window.theme.Widgets.row;
import static trece.app.window.theme.Widgets.spacer;
import static trece.app.window.theme.Widgets.styled;

import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.VBox;
import trece.app.window.controls.InputAction;
import trece.app.window.theme.ArrowNavigation;

/** A keyboard over the running game, with which a gamepad can press any key: to answer a prompt, or to type a name. */
public final class OnScreenKeyboard extends VBox {
    private final KeyboardView keyboard;

    public OnScreenKeyboard(Consumer<InputAction.Key> press, Runnable close) {
        super(8);
        styled(this, "panel", "on-screen-keyboard").setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        keyboard = new KeyboardView(press);
        getChildren()
                .addAll(
                        keyboard,
                        row(
                                18,
                                hint("A", "Press"),
                                hint("B", "Back to the game"),
                                spacer(),
                                button("Close", close, "compact")));
        onKey(this, KeyCode.ESCAPE, close);
        ArrowNavigation.install(this, () -> {});
    }

    /** Call it once the keyboard is in the window. */
    public void takeFocus(Set<Integer> keysRead) {
        keyboard.markRead(keysRead);
        keyboard.focus(InputAction.Key.named("g"));
    }
}
