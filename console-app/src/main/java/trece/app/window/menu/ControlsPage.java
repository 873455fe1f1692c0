package trece.app.window.menu;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.footer;
import static trece.app.window.theme.Widgets.keyCap;
import static trece.app.window.theme.Widgets.label;
import static trece.app.window.theme.Widgets.observe;
import static trece.app.window.theme.Widgets.spacer;
import static trece.app.window.theme.Widgets.styled;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import trece.app.platform.pad.GamepadPoller;
import trece.app.platform.pad.PadControl;
import trece.app.window.controls.InputAction;
import trece.app.window.input.KeyIdentifier;
import trece.app.window.input.PadBindings;
import trece.app.window.settings.Setting;
import trece.app.window.settings.Settings;
import trece.app.window.settings.SettingsScope;
import trece.app.window.theme.Widgets;

/** The bindings of the two gamepads and of the keyboard. */
public final class ControlsPage extends StackPane {
    private static final int ROWS = 8;

    private final Settings settings;
    private final PadBindings padBindings;
    private final KeyIdentifier keys;
    private final SettingRows rows;
    private final VBox overview = new VBox(2);

    private final ObjectProperty<Device> device = new SimpleObjectProperty<>(Device.PAD_1);

    private enum Device {
        PAD_1("Gamepad 1"),
        PAD_2("Gamepad 2"),
        KEYBOARD("Keyboard");

        final String label;

        Device(String label) {
            this.label = label;
        }

        int player() {
            return this == PAD_2 ? 1 : 0;
        }
    }

    public ControlsPage(Settings settings, PadBindings padBindings, KeyIdentifier keys) {
        this.settings = settings;
        this.padBindings = padBindings;
        this.keys = keys;
        setId("controls");
        rows = new SettingRows(this, settings, SettingsScope.THIS_GAME);
        Node pad = padSection();
        Node keyboard = keyboardSection();
        StackPane section = new StackPane();
        observe(device, chosen -> {
            section.getChildren().setAll(chosen == Device.KEYBOARD ? keyboard : pad);
            rows.update();
        });
        overview.getChildren()
                .addAll(
                        label("Controls", "heading"),
                        rows.scopeRow(),
                        ChoiceRow.of("Device", List.of(Device.values()), chosen -> chosen.label, device),
                        section,
                        footer(spacer(), rows.resetButton()));
        observe(sceneProperty(), scene -> getChildren().setAll(overview));
    }

    private Node padSection() {
        GridPane grid = styled(new GridPane(), "bindings");
        Map<PadControl, Button> buttons = new EnumMap<>(PadControl.class);
        for (PadControl control : PadControl.values()) {
            Button button = button("Menu", () -> pickFor(control), "entry", "binding");
            button.setGraphic(keyCap(control.label()));
            button.setDisable(control == PadControl.SELECT);
            grid.add(button, buttons.size() / ROWS, buttons.size() % ROWS);
            buttons.put(control, button);
            IntStream.range(0, GamepadPoller.PLAYERS)
                    .forEach(player -> rows.cover(Setting.padBinding(player, control)));
        }
        rows.onUpdate(() -> showBindings(device.get().player(), buttons));
        return new VBox(2, grid, rows.flag("In joystick games, also press keys", Setting.PAD_AS_KEYS));
    }

    private void showBindings(int player, Map<PadControl, Button> buttons) {
        Map<PadControl, InputAction> bindings = padBindings.of(player, rows.scope.get());
        buttons.forEach((control, button) -> {
            InputAction action = bindings.get(control);
            if (action != null) {
                boolean joystickOnly = action.equals(InputAction.Special.NOTHING)
                        && player == 0
                        && padBindings.usage.get().joystick()
                        && control.feedsJoystick();
                button.setText(joystickOnly ? "Joystick" : action.label());
                button.pseudoClassStateChanged(
                        Widgets.CHOSEN,
                        settings.find(rows.scope.get(), Setting.padBinding(player, control))
                                .isPresent());
            }
        });
    }

    private Node keyboardSection() {
        KeyboardView keyboard = new KeyboardView(this::pickFor);
        Label summary = label("", "muted", "small");
        InputAction.Key.all().forEach(key -> rows.cover(Setting.keyBinding(key)));
        rows.onUpdate(() -> {
            keyboard.markRead(padBindings.usage.get().keys());
            keyboard.markChosen(this::isRemapped);
            String remapped = InputAction.Key.all().stream()
                    .filter(this::isRemapped)
                    .map(key -> key.label() + " is " + actionOf(key).label())
                    .collect(Collectors.joining(",  "));
            summary.setText(remapped.isEmpty() ? "Choose a key to make it act as another." : remapped);
        });
        VBox keysAndSummary = styled(new VBox(6, keyboard, summary), "bindings");
        return new VBox(
                2,
                keysAndSummary,
                rows.flag("Keys go by", Setting.KEYS_BY_POSITION, "Label", "Position"),
                rows.flag("Capture the pointer for mouse-look", Setting.CAPTURE_MOUSE));
    }

    private boolean isRemapped(InputAction.Key key) {
        return !actionOf(key).equals(key);
    }

    private InputAction actionOf(InputAction.Key key) {
        return settings.get(rows.scope.get(), Setting.keyBinding(key));
    }

    private void pickFor(InputAction.Key key) {
        pick("The key " + key.label() + " acts as…", Setting.keyBinding(key), actionOf(key));
    }

    private void pickFor(PadControl control) {
        int player = device.get().player();
        pick(
                control.label() + " on gamepad " + (player + 1) + " acts as…",
                Setting.padBinding(player, control),
                padBindings.of(player, rows.scope.get()).getOrDefault(control, InputAction.Special.NOTHING));
    }

    private void pick(String question, Setting<InputAction> binding, InputAction current) {
        Node origin = getScene().getFocusOwner();
        Runnable back = () -> {
            getChildren().setAll(overview);
            origin.requestFocus();
        };
        Consumer<Optional<InputAction>> answer = action -> {
            action.ifPresentOrElse(
                    chosen -> settings.set(rows.scope.get(), binding, chosen),
                    () -> settings.clear(rows.scope.get(), binding));
            back.run();
        };
        ActionPicker picker = new ActionPicker(question, padBindings.usage.get().keys(), keys, answer, back);
        getChildren().setAll(picker);
        picker.focus(current);
    }
}
