package trece.app.window.settings;

import java.nio.file.Path;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.util.Subscription;

/**
 * The settings in force. A setting has the current game's value if it has one, else the global value, else its default.
 * Use it on the JavaFX thread.
 */
public final class Settings {
    private static final String FILE_NAME = "settings.txt";
    private static final int MAX_RECENT = 12;

    private final Consumer<String> warnings;
    private final Map<SettingsScope, SettingsLayer> layers = new EnumMap<>(SettingsScope.class);

    /** The file of each layer. With no game, that layer has none. */
    private final Map<SettingsScope, SettingsFile> files = new EnumMap<>(SettingsScope.class);

    private final Set<SettingsScope> unsaved = EnumSet.noneOf(SettingsScope.class);
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    /** Loads the global settings from the user's settings folder. */
    public Settings(Path folder, Consumer<String> warnings) {
        this.warnings = warnings;
        load(SettingsScope.ALL_GAMES, folder.resolve(FILE_NAME));
    }

    /** Puts a game's own settings in force, from that game's folder. */
    public void enterGame(Path gameFolder) {
        save();
        load(SettingsScope.THIS_GAME, gameFolder.resolve(FILE_NAME));
        listeners.forEach(Runnable::run);
    }

    public void leaveGame() {
        save();
        files.remove(SettingsScope.THIS_GAME);
        layers.remove(SettingsScope.THIS_GAME);
        listeners.forEach(Runnable::run);
    }

    private void load(SettingsScope scope, Path path) {
        SettingsFile file = new SettingsFile(path, warnings);
        files.put(scope, file);
        layers.put(scope, file.load());
    }

    /** Writes the files that have changed. */
    public void save() {
        files.forEach((scope, file) -> {
            if (unsaved.remove(scope)) {
                file.save(layer(scope));
            }
        });
    }

    public <T> T get(Setting<T> setting) {
        return get(SettingsScope.THIS_GAME, setting);
    }

    /** The value as seen from a scope: {@code ALL_GAMES} disregards the game's own. */
    public <T> T get(SettingsScope scope, Setting<T> setting) {
        return find(scope, setting).orElse(setting.defaultValue);
    }

    /** Like {@link #get(SettingsScope, Setting)}, but empty instead of the default. */
    public <T> Optional<T> find(SettingsScope scope, Setting<T> setting) {
        return layer(scope)
                .find(setting)
                .or(() -> layer(SettingsScope.ALL_GAMES).find(setting));
    }

    /** Whether this very scope has a value. */
    public boolean isSet(SettingsScope scope, Setting<?> setting) {
        return layer(scope).find(setting).isPresent();
    }

    /** Changes the value in force: the game's own if it has one, else the global one. */
    public <T> void set(Setting<T> setting, T value) {
        if (!value.equals(get(setting))) {
            set(
                    isSet(SettingsScope.THIS_GAME, setting) ? SettingsScope.THIS_GAME : SettingsScope.ALL_GAMES,
                    setting,
                    value);
        }
    }

    public <T> void set(SettingsScope scope, Setting<T> setting, T value) {
        if (layer(scope).set(setting, value)) {
            changed(scope);
        }
    }

    public void clear(SettingsScope scope, Setting<?> setting) {
        if (layer(scope).clear(setting)) {
            changed(scope);
        }
    }

    /** Inverts a flag, and returns its new value. */
    public boolean toggle(Setting<Boolean> setting) {
        set(setting, !get(setting));
        return get(setting);
    }

    public void addRecent(String location) {
        set(
                Setting.RECENT,
                Stream.concat(Stream.of(location), get(Setting.RECENT).stream())
                        .distinct()
                        .limit(MAX_RECENT)
                        .toList());
    }

    public void removeRecent(String location) {
        set(
                Setting.RECENT,
                get(Setting.RECENT).stream()
                        .filter(other -> !other.equals(location))
                        .toList());
    }

    /** Runs an action now and whenever any setting may have changed. */
    public Subscription subscribe(Runnable action) {
        listeners.add(action);
        action.run();
        return () -> listeners.remove(action);
    }

    private void changed(SettingsScope scope) {
        unsaved.add(scope);
        listeners.forEach(Runnable::run);
    }

    private SettingsLayer layer(SettingsScope scope) {
        return layers.computeIfAbsent(scope, absent -> new SettingsLayer());
    }
}
