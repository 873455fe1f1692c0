package trece.app.window.input;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import trece.app.platform.pad.PadControl;
import trece.app.window.controls.DefaultPadLayout;
import trece.app.window.controls.InputAction;
import trece.app.window.settings.Setting;
import trece.app.window.settings.Settings;
import trece.app.window.settings.SettingsScope;
import trece.vm.inspect.InputUsage;

/** The gamepad bindings of the running game: the player's own where there are any, else the game's defaults. */
public final class PadBindings {
    public final ObjectProperty<InputUsage> usage = new SimpleObjectProperty<>(InputUsage.NONE);

    private final Settings settings;

    public PadBindings(Settings settings) {
        this.settings = settings;
    }

    /** The bindings of player 0 or 1, as seen from a scope. Select is absent, because it is the console key. */
    public Map<PadControl, InputAction> of(int player, SettingsScope scope) {
        Map<PadControl, InputAction> defaults =
                DefaultPadLayout.of(usage.get(), player, settings.get(scope, Setting.PAD_AS_KEYS));
        Map<PadControl, InputAction> bindings = new EnumMap<>(PadControl.class);
        for (PadControl control : EnumSet.complementOf(EnumSet.of(PadControl.SELECT))) {
            bindings.put(
                    control,
                    settings.find(scope, Setting.padBinding(player, control))
                            .orElse(defaults.getOrDefault(control, InputAction.Special.NOTHING)));
        }
        return bindings;
    }
}
