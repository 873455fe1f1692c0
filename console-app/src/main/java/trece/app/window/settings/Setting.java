package trece.app.window.settings;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trece.app.platform.pad.GamepadPoller;
import trece.app.platform.pad.PadControl;
import trece.app.window.controls.InputAction;
import trece.app.window.screen.DisplayFilter;
import trece.app.window.screen.ScaleMode;

/** One setting: its name in the file, its default and its format. The constants here are all the settings there are. */
public final class Setting<T> {
    public static final int MAX_VOLUME = 100;
    public static final int VOLUME_STEP = 10;

    private static final int MAX_WINDOW_SIDE = 20_000;
    private static final ValueFormat<InputAction> ACTION = ValueFormat.oneOf(
            "a key such as space, or an action such as mouse-left", InputAction.all(), InputAction::word);

    public static final Setting<ScaleMode> SCALING =
            new Setting<>("scaling", ScaleMode.FIT, ValueFormat.oneOf(List.of(ScaleMode.values()), ScaleMode::word));
    public static final Setting<DisplayFilter> FILTER = new Setting<>(
            "filter", DisplayFilter.NONE, ValueFormat.oneOf(List.of(DisplayFilter.values()), DisplayFilter::word));
    public static final Setting<Boolean> FULL_SCREEN = flag("full-screen", false);

    /** Whether screenshots and GIFs have the window's size and filter. */
    public static final Setting<Boolean> CAPTURE_AS_SHOWN = flag("capture-as-shown", false);

    public static final Setting<Integer> VOLUME =
            new Setting<>("volume", MAX_VOLUME, ValueFormat.number(0, MAX_VOLUME));
    public static final Setting<Boolean> MUTED = flag("muted", false);
    public static final Setting<Boolean> PAUSE_UNFOCUSED = flag("pause-unfocused", true);

    /** Whether a key is identified by its place on the keyboard, as in DOS, and not by its label. */
    public static final Setting<Boolean> KEYS_BY_POSITION = flag("keys-by-position", true);

    public static final Setting<Boolean> CAPTURE_MOUSE = flag("capture-mouse", true);

    /** Whether a gamepad presses keys even in a game that reads the joystick. */
    public static final Setting<Boolean> PAD_AS_KEYS = flag("pad-as-keys", false);

    /** Whether the player has opened the menu before, so that the hint about its key is no longer shown. */
    public static final Setting<Boolean> KNOWS_MENU = flag("knows-menu", false);

    /** The size that the player last gave the window, or 0. */
    public static final Setting<Integer> WINDOW_WIDTH =
            new Setting<>("window-width", 0, ValueFormat.number(0, MAX_WINDOW_SIDE));

    public static final Setting<Integer> WINDOW_HEIGHT =
            new Setting<>("window-height", 0, ValueFormat.number(0, MAX_WINDOW_SIDE));

    /** The locations of the recently played cartridges, latest first. */
    public static final Setting<List<String>> RECENT = new Setting<>("recent", List.of(), ValueFormat.LINES);

    /** The folders that the launcher searches for games. */
    public static final Setting<List<String>> LIBRARY = new Setting<>("library", List.of(), ValueFormat.LINES);

    private static final Map<String, Setting<?>> BY_NAME = Stream.of(
                    Stream.<Setting<?>>of(
                            SCALING,
                            FILTER,
                            FULL_SCREEN,
                            CAPTURE_AS_SHOWN,
                            VOLUME,
                            MUTED,
                            PAUSE_UNFOCUSED,
                            KEYS_BY_POSITION,
                            CAPTURE_MOUSE,
                            PAD_AS_KEYS,
                            KNOWS_MENU,
                            WINDOW_WIDTH,
                            WINDOW_HEIGHT,
                            RECENT,
                            LIBRARY),
                    InputAction.Key.all().stream().<Setting<?>>map(Setting::keyBinding),
                    IntStream.range(0, GamepadPoller.PLAYERS)
                            .boxed()
                            .<Setting<?>>flatMap(player ->
                                    Stream.of(PadControl.values()).map(control -> padBinding(player, control))))
            .flatMap(Function.identity())
            .collect(Collectors.toUnmodifiableMap(setting -> setting.name, Function.identity()));

    final String name;
    final T defaultValue;
    final ValueFormat<T> format;

    private Setting(String name, T defaultValue, ValueFormat<T> format) {
        this.name = name;
        this.defaultValue = defaultValue;
        this.format = format;
    }

    private static Setting<Boolean> flag(String name, boolean defaultValue) {
        return new Setting<>(name, defaultValue, ValueFormat.FLAG);
    }

    /** What a key of the keyboard does, as in {@code key.w up}. */
    public static Setting<InputAction> keyBinding(InputAction.Key key) {
        return new Setting<>("key." + key.word(), key, ACTION);
    }

    /** What a control of player 0's or 1's pad does, as in {@code pad1.dpad-up w}. Its real default depends on the game. */
    public static Setting<InputAction> padBinding(int player, PadControl control) {
        String name = "pad" + (player + 1) + "."
                + control.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return new Setting<>(name, InputAction.Special.NOTHING, ACTION);
    }

    static Optional<Setting<?>> named(String name) {
        return Optional.ofNullable(BY_NAME.get(name));
    }
}
