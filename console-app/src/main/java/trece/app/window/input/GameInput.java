package trece.app.window.input;

import static trece.app.window.theme.Widgets.onChange;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.animation.AnimationTimer;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.util.Duration;
import javafx.util.Subscription;
import trece.app.emulation.InputLatch;
import trece.app.platform.pad.GamepadPoller;
import trece.app.platform.pad.PadControl;
import trece.app.platform.pad.PadState;
import trece.app.window.controls.InputAction;
import trece.app.window.screen.ScreenView;
import trece.app.window.settings.Setting;
import trece.app.window.settings.Settings;
import trece.app.window.settings.SettingsScope;
import trece.vm.devices.input.MousePosition;

/** Forwards the keyboard, the mouse and the gamepads to one game, while its screen has the focus. */
public final class GameInput implements PadRouter.Game {
    /** How long a key of the on-screen keyboard stays down: long enough for a game that polls it only now and then. */
    private static final Duration TAP = Duration.millis(120);

    public final PadBindings padBindings;

    private final ScreenView screen;
    private final InputLatch latch;
    private final Settings settings;
    private final ActionDispatcher actions;
    private final KeyboardInput keyboard;
    private final MouseInput mouse;
    private List<Map<PadControl, InputAction>> bindingsOfPlayer = List.of();
    private Subscription settingsSubscription = Subscription.EMPTY;
    private boolean running = true;

    private final AnimationTimer pulses = new AnimationTimer() {
        @Override
        public void handle(long now) {
            keyboard.held.reconcile();
            mouse.pulse();
        }
    };

    private record PadSource(int player, PadControl control) {}

    public GameInput(
            ScreenView screen, InputLatch latch, KeyIdentifier keys, Settings settings, Runnable openKeyboard) {
        this.screen = screen;
        this.latch = latch;
        this.settings = settings;
        padBindings = new PadBindings(settings);
        // Opening the keyboard moves the focus, which must not happen in the middle of a pad's update.
        actions = new ActionDispatcher(latch, () -> Platform.runLater(openKeyboard));
        keyboard = new KeyboardInput(keys, settings, actions);
        mouse = new MouseInput(screen, latch.mouse);
    }

    public void attach() {
        keyboard.attach(screen);
        mouse.attach();
        settingsSubscription = settings.subscribe(this::applySettings);
        onChange(padBindings.usage, usage -> applySettings());
        onChange(screen.focusedProperty(), focused -> {
            if (!focused) {
                keyboard.releaseAll();
                mouse.releaseAll();
            }
            updateActivity();
        });
    }

    public void detach() {
        settingsSubscription.unsubscribe();
        setRunning(false);
    }

    /** The pointer is captured only while the game runs. */
    public void setRunning(boolean running) {
        this.running = running;
        updateActivity();
    }

    public void setRelativeMouse(boolean relative, MousePosition position) {
        mouse.setRelative(relative, position);
    }

    /** Presses and releases a key of the console's keyboard. */
    public void tap(InputAction.Key key) {
        PauseTransition hold = new PauseTransition(TAP);
        latch.keys.press(hold, key.scanCode(), 0);
        hold.setOnFinished(event -> latch.keys.release(hold));
        hold.play();
    }

    @Override
    public boolean hasFocus() {
        return screen.isFocused();
    }

    @Override
    public void padsChanged(List<PadState> pads) {
        latch.setJoystick(pads.isEmpty() ? InputLatch.NO_JOYSTICK : pads.get(0).asJoystick());
        for (int player = 0; player < bindingsOfPlayer.size(); player++) {
            PadState pad = pads.isEmpty() ? PadState.AT_REST : pads.get(player);
            for (Map.Entry<PadControl, InputAction> binding :
                    bindingsOfPlayer.get(player).entrySet()) {
                actions.set(
                        new PadSource(player, binding.getKey()), binding.getValue(), pad.amount(binding.getKey()), 0);
            }
        }
    }

    private void applySettings() {
        bindingsOfPlayer = IntStream.range(0, GamepadPoller.PLAYERS)
                .mapToObj(player -> padBindings.of(player, SettingsScope.THIS_GAME))
                .toList();
        updateActivity();
    }

    private void updateActivity() {
        mouse.setMayCapture(running && hasFocus() && settings.get(Setting.CAPTURE_MOUSE));
        if (running && hasFocus()) {
            pulses.start();
        } else {
            pulses.stop();
        }
    }
}
