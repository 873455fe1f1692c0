package trece.app.window.controls;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import trece.vm.devices.input.KeyCodes;

/** What a key or a gamepad's control does in the game. */
public sealed interface InputAction {
    /** The name in a settings file. */
    String word();

    /** The name in the menu. */
    String label();

    /** Every action, keys first. */
    static List<InputAction> all() {
        return Stream.concat(Key.all().stream(), Stream.of(Special.values()))
                .map(InputAction.class::cast)
                .toList();
    }

    /** Holds down a key of the console's keyboard. */
    record Key(int scanCode) implements InputAction {
        private static final Map<String, String> LABELS = Map.ofEntries(
                Map.entry("control", "Ctrl"),
                Map.entry("l_shift", "L Shift"),
                Map.entry("r_shift", "R Shift"),
                Map.entry("backspace", "Back"),
                Map.entry("caps_lock", "Caps"),
                Map.entry("num_lock", "Num"),
                Map.entry("scroll_lock", "Scr"),
                Map.entry("prn_scr", "KP*"),
                Map.entry("c_minus", "KP-"),
                Map.entry("c_plus", "KP+"),
                Map.entry("c_center", "KP5"),
                Map.entry("pgup", "PgUp"),
                Map.entry("pgdn", "PgDn"),
                Map.entry("up", "↑"),
                Map.entry("down", "↓"),
                Map.entry("left", "←"),
                Map.entry("right", "→"));

        /** The key of a DIV constant, such as {@code space}. */
        public static Key named(String name) {
            return new Key(KeyCodes.code(name));
        }

        /** Every key that DIV has a name for. */
        public static List<Key> all() {
            return IntStream.range(1, KeyCodes.COUNT)
                    .filter(code -> !KeyCodes.names(code).isEmpty())
                    .mapToObj(Key::new)
                    .toList();
        }

        @Override
        public String word() {
            return KeyCodes.names(scanCode).get(0);
        }

        @Override
        public String label() {
            int character = KeyCodes.character(scanCode, false);
            String name = character > ' ' ? Character.toString(character) : word();
            return LABELS.getOrDefault(word(), name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1));
        }
    }

    enum Special implements InputAction {
        MOUSE_LEFT("Left click"),
        MOUSE_RIGHT("Right click"),
        MOUSE_MIDDLE("Middle click"),
        POINTER_UP("Mouse ↑"),
        POINTER_DOWN("Mouse ↓"),
        POINTER_LEFT("Mouse ←"),
        POINTER_RIGHT("Mouse →"),
        /** Opens the on-screen keyboard. */
        KEYBOARD("Keyboard"),
        NOTHING("Nothing");

        /** Up, down, left and right. */
        public static final List<InputAction> POINTER = List.of(POINTER_UP, POINTER_DOWN, POINTER_LEFT, POINTER_RIGHT);

        private final String label;

        Special(String label) {
            this.label = label;
        }

        @Override
        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        @Override
        public String label() {
            return label;
        }
    }
}
