package trece.app.window.settings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import trece.app.io.OutputFileWriter;
import trece.app.io.TextFiles;
import trece.app.io.UserError;

/** Loads and saves the settings. An unreadable file is reported and renamed, never overwritten. */
final class SettingsFile {
    /** About twenty times the size of a file with the longest possible paths. */
    private static final int MAX_BYTES = 1 << 20;

    private final Path file;
    private final Consumer<String> warnings;
    private boolean writable = true;

    /** The settings as they were last loaded or saved. */
    private SettingsLayer unchanged = new SettingsLayer();

    SettingsFile(Path file, Consumer<String> warnings) {
        this.file = file;
        this.warnings = warnings;
    }

    SettingsLayer load() {
        SettingsLayer settings = read();
        unchanged = settings.copy();
        return settings;
    }

    private SettingsLayer read() {
        try {
            return Files.exists(file) ? SettingsFormat.read(TextFiles.lines(file, MAX_BYTES)) : new SettingsLayer();
        } catch (SettingsFormat.Unreadable e) {
            renameUnreadable(file + " cannot be read: " + e.getMessage());
        } catch (UserError e) {
            renameUnreadable(String.valueOf(e.getMessage()));
        }
        return new SettingsLayer();
    }

    /**
     * Writes the settings that have changed here, and keeps what another Trece has saved in the meantime. After one
     * failure, which is reported, the settings last only until the window closes.
     */
    void save(SettingsLayer settings) {
        SettingsLayer merged = writable ? read() : new SettingsLayer();
        if (writable) {
            merged.applyChanges(unchanged, settings);
            try {
                OutputFileWriter.write(file, SettingsFormat.write(merged));
                unchanged = settings.copy();
            } catch (UserError e) {
                writable = false;
                warnings.accept(String.valueOf(e.getMessage()));
            }
        }
    }

    private void renameUnreadable(String cause) {
        Path kept = file.resolveSibling(file.getFileName() + ".unread");
        for (int copy = 2; Files.exists(kept); copy++) {
            kept = file.resolveSibling(file.getFileName() + ".unread" + copy);
        }
        try {
            Files.move(file, kept);
            warnings.accept(cause + ". It is kept as " + kept.getFileName() + ", and the default settings apply.");
        } catch (IOException e) {
            writable = false;
            warnings.accept(cause + ". It is left as it is, and the default settings apply.");
        }
    }
}
