package trece.app.window.menu;

import static trece.app.window.theme.Widgets.button;
import static trece.app.window.theme.Widgets.onChange;
import static trece.app.window.theme.Widgets.whileShown;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import trece.app.window.settings.Setting;
import trece.app.window.settings.Settings;
import trece.app.window.settings.SettingsScope;

/** Makes the rows of one page of settings. They show and change the values of the scope that the page has chosen. */
final class SettingRows {
    final ObjectProperty<SettingsScope> scope;

    private final Settings settings;
    private final List<Setting<?>> covered = new ArrayList<>();
    private final List<Runnable> updates = new ArrayList<>();

    SettingRows(Node page, Settings settings, SettingsScope initialScope) {
        this.settings = settings;
        scope = new SimpleObjectProperty<>(initialScope);
        whileShown(page, () -> settings.subscribe(this::update));
        onChange(scope, changed -> update());
    }

    Node scopeRow() {
        return ChoiceRow.of("Changes apply to", List.of(SettingsScope.values()), SettingsScope::label, scope);
    }

    /** Clears the page's settings in the chosen scope. */
    Button resetButton() {
        Button reset = button("", () -> covered.forEach(setting -> settings.clear(scope.get(), setting)), "compact");
        onUpdate(() ->
                reset.setText(scope.get() == SettingsScope.THIS_GAME ? "Reset for this game" : "Reset for all games"));
        return reset;
    }

    Node flag(String title, Setting<Boolean> setting) {
        return flag(title, setting, "Off", "On");
    }

    Node flag(String title, Setting<Boolean> setting, String off, String on) {
        return choice(title, setting, List.of(false, true), value -> value ? on : off);
    }

    <T> Node choice(String title, Setting<T> setting, List<T> values, Function<T, String> labelOf) {
        ChoiceRow<T> row = new ChoiceRow<>(title, values, labelOf, value -> settings.set(scope.get(), setting, value));
        cover(setting);
        onUpdate(() -> {
            row.show(settings.get(scope.get(), setting));
            row.setNote(
                    !settings.isSet(SettingsScope.THIS_GAME, setting)
                            ? ""
                            : scope.get() == SettingsScope.THIS_GAME ? "this game" : "this game has its own");
        });
        return row;
    }

    /** Includes a setting in what the reset button clears. */
    void cover(Setting<?> setting) {
        covered.add(setting);
    }

    /** Runs an action whenever the page is shown, or a setting or the scope changes. */
    void onUpdate(Runnable action) {
        updates.add(action);
    }

    void update() {
        updates.forEach(Runnable::run);
    }
}
