package trece.app.window.menu;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.footer;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.onKey;
import static trece.app.window.theme.Widgets.paragraph;
import static trece.app.window.theme.Widgets.spacer;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import trece.app.window.controls.InputAction;
import trece.app.window.controls.InputAction.Special;
import trece.app.window.input.KeyIdentifier;
import trece.vm.devices.input.KeyCodes;

/** Asks what a key or a gamepad's control should do. The answer is clicked, chosen with the arrows, or pressed. */
final class ActionPicker extends VBox {
    private final KeyboardView keyboard;

    /** @param answer gets the action, or empty for the default one */
    ActionPicker(
            String question,
            Set<Integer> keysRead,
            KeyIdentifier keys,
            Consumer<Optional<InputAction>> answer,
            Runnable cancel) {
        super(12);
        setId("picker");
        keyboard = new KeyboardView(key -> answer.accept(Optional.of(key)));
        keyboard.markRead(keysRead);
        FlowPane others = new FlowPane(6, 6);
        for (Special action : Special.values()) {
            others.getChildren().add(button(action.label(), () -> answer.accept(Optional.of(action)), "compact"));
        }
        getChildren()
                .addAll(
                        label(question, "heading"),
                        paragraph("Choose a key, or press it. The blue ones are those that this game reads."),
                        keyboard,
                        others,
                        footer(
                                spacer(),
                                button("Default", () -> answer.accept(Optional.empty()), "compact"),
                                button("Cancel", cancel, "compact")));
        onKey(this, KeyCode.ESCAPE, cancel);
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            int scanCode = keys.scanCode(event);
            if (!navigates(event.getCode()) && !KeyCodes.names(scanCode).isEmpty()) {
                event.consume();
                answer.accept(Optional.of(new InputAction.Key(scanCode)));
            }
        });
    }

    void focus(InputAction current) {
        keyboard.focus(current);
    }

    private static boolean navigates(KeyCode key) {
        return key.isNavigationKey() || key == KeyCode.ENTER || key == KeyCode.TAB || key == KeyCode.ESCAPE;
    }
}
