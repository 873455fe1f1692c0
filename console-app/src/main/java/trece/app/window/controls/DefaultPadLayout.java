package trece.app.window.controls;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import trece.app.platform.pad.GamepadPoller;
import trece.app.platform.pad.PadControl;
import trece.app.window.controls.InputAction.Special;
import trece.vm.devices.input.KeyCodes;
import trece.vm.inspect.InputUsage;

/**
 * Derives a gamepad's bindings from the input that a game reads.
 *
 * <ul>
 *   <li>The d-pad and the left stick press a set of direction keys: the first that the game reads for player one, and
 *       the next for player two.
 *   <li>In a game that reads the mouse, the right stick moves it and the triggers click.
 *   <li>Start is Enter, R3 is Esc, and L3 opens the on-screen keyboard.
 *   <li>The other buttons take the remaining keys that the game reads, the usual fire keys first.
 *   <li>In a game that reads the joystick, player one's d-pad, left stick and face buttons are left to that.
 * </ul>
 */
public final class DefaultPadLayout {
    private static final List<InputAction.Key> ARROWS = keys("up down left right");

    /** The direction keys that games use, most common first. Each lists up, down, left and right. */
    private static final List<List<InputAction.Key>> DIRECTION_SETS = Stream.of(
                    "up down left right",
                    "w s a d",
                    "q a o p",
                    "q a r t",
                    "r f d g",
                    "t g f h",
                    "e d s f",
                    "i k j l",
                    "q a z x")
            .map(DefaultPadLayout::keys)
            .toList();

    private static final List<InputAction.Key> FIRE_KEYS = keys("control space alt r_shift l_shift z x c");

    /** Fill buttons that are left over, for games that wait for any key. */
    private static final List<InputAction.Key> SPARE_KEYS = keys("space enter");

    private static final InputAction.Key ENTER = InputAction.Key.named("enter");
    private static final InputAction.Key ESCAPE = InputAction.Key.named("esc");
    private static final List<PadControl> BUTTONS = List.of(
            PadControl.A,
            PadControl.B,
            PadControl.X,
            PadControl.Y,
            PadControl.RB,
            PadControl.LB,
            PadControl.RT,
            PadControl.LT);

    private final InputUsage usage;
    private final List<List<InputAction.Key>> directions = new ArrayList<>();
    private final Map<PadControl, InputAction> layout = new EnumMap<>(PadControl.class);

    private DefaultPadLayout(InputUsage usage) {
        this.usage = usage;
        List<List<InputAction.Key>> bestFirst = DIRECTION_SETS.stream()
                .filter(set -> readsAll(set.subList(0, 2)) || readsAll(set.subList(2, 4)))
                .sorted(Comparator.comparingLong(set -> set.equals(ARROWS) ? Long.MIN_VALUE : -countRead(set)))
                .toList();
        for (List<InputAction.Key> set : bestFirst) {
            if (directions.size() < GamepadPoller.PLAYERS
                    && directions.stream().allMatch(other -> Collections.disjoint(set, other))) {
                directions.add(set);
            }
        }
    }

    /**
     * The bindings of player 0 or 1. A control that is absent does nothing but feed the joystick.
     *
     * @param keysInJoystickGames whether player one's joystick controls press keys as well
     */
    public static Map<PadControl, InputAction> of(InputUsage usage, int player, boolean keysInJoystickGames) {
        return new DefaultPadLayout(usage).build(player, usage.joystick() && player == 0 && !keysInJoystickGames);
    }

    private Map<PadControl, InputAction> build(int player, boolean isJoystick) {
        List<InputAction.Key> ownDirections =
                directions.isEmpty() ? ARROWS : directions.get(Math.min(player, directions.size() - 1));
        layout.put(PadControl.START, ENTER);
        layout.put(PadControl.R3, ESCAPE);
        layout.put(PadControl.L3, Special.KEYBOARD);
        bind(PadControl.RIGHT_STICK, usage.mouse() ? Special.POINTER : ownDirections);
        if (isJoystick) {
            Stream.of(PadControl.values())
                    .filter(PadControl::feedsJoystick)
                    .forEach(control -> layout.put(control, Special.NOTHING));
        }
        if (usage.mouse()) {
            bindMouse();
        }
        bind(PadControl.DPAD, ownDirections);
        bind(PadControl.LEFT_STICK, ownDirections);
        bind(
                BUTTONS.stream().filter(button -> !layout.containsKey(button)).toList(),
                buttonKeys(ownDirections, player));
        layout.values().removeIf(Special.NOTHING::equals);
        return layout;
    }

    /** A game with no direction keys is played with the mouse, so the main controls go to that too. */
    private void bindMouse() {
        List<InputAction> clicks = List.of(Special.MOUSE_LEFT, Special.MOUSE_RIGHT);
        bind(List.of(PadControl.RT, PadControl.LT), clicks);
        if (directions.isEmpty()) {
            bind(PadControl.LEFT_STICK, Special.POINTER);
            bind(List.of(PadControl.A, PadControl.B), clicks);
        }
    }

    /** The keys for the buttons, most wanted first. A second player's fire keys lie near that player's directions. */
    private List<InputAction.Key> buttonKeys(List<InputAction.Key> ownDirections, int player) {
        Comparator<InputAction.Key> order = Comparator.comparingInt(DefaultPadLayout::rank);
        if (player > 0 && directions.size() > 1) {
            order = Comparator.<InputAction.Key, Boolean>comparing(key -> !isOnLetterRows(key))
                    .thenComparingInt(key -> distance(key, ownDirections.get(1)));
        }
        Stream<InputAction.Key> read = InputAction.Key.all().stream()
                .filter(key -> usage.keys().contains(key.scanCode()) && !key.equals(ENTER) && !key.equals(ESCAPE))
                .filter(key -> directions.stream().noneMatch(set -> set.contains(key)))
                .sorted(order);
        return Stream.concat(read, SPARE_KEYS.stream()).distinct().toList();
    }

    /** The fire keys in their order, then the letter rows, then digits, function keys and the rest. */
    private static int rank(InputAction.Key key) {
        return FIRE_KEYS.contains(key) ? FIRE_KEYS.indexOf(key) : FIRE_KEYS.size() + (isOnLetterRows(key) ? 0 : 1);
    }

    private static boolean isOnLetterRows(InputAction.Key key) {
        return key.scanCode() >= InputAction.Key.named("tab").scanCode()
                && key.scanCode() < KeyCodes.RIGHT_SHIFT
                && key.scanCode() != KeyCodes.CONTROL;
    }

    /** The number of columns between two keys of the letter rows, whose scan codes advance by about 14 a row. */
    private static int distance(InputAction.Key one, InputAction.Key other) {
        return Math.abs(one.scanCode() % 14 - other.scanCode() % 14);
    }

    /** Pairs controls with actions, as far as both go. A control that is already bound keeps its action. */
    private void bind(List<PadControl> controls, List<? extends InputAction> actions) {
        for (int i = 0; i < Math.min(controls.size(), actions.size()); i++) {
            layout.putIfAbsent(controls.get(i), actions.get(i));
        }
    }

    private boolean readsAll(List<InputAction.Key> keys) {
        return countRead(keys) == keys.size();
    }

    private long countRead(List<InputAction.Key> keys) {
        return keys.stream()
                .filter(key -> usage.keys().contains(key.scanCode()))
                .count();
    }

    private static List<InputAction.Key> keys(String names) {
        return Stream.of(names.split(" ", -1)).map(InputAction.Key::named).toList();
    }
}
