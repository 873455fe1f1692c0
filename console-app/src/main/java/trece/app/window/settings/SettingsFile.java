package trece.app.window.settings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import trece.app.io.OutputFileWriter;
import trece.app.io.TextFiles;
import trece.app.io.UserError;

/** Where the settings are kept. A file that cannot be read is reported and set aside, never overwritten. */
public final class SettingsFile {
    /** Twenty times what the longest paths make it. */
    private static final int MAX_BYTES = 1 << 20;

    private final Path file;
    private final Consumer<String> problems;
    private boolean writable = true;

    public SettingsFile(Path file, Consumer<String> problems) {
        this.file = file;
        this.problems = problems;
    }

    public Settings load() {
        try {
            return Files.exists(file) ? SettingsFormat.read(TextFiles.lines(file, MAX_BYTES)) : new Settings();
        } catch (SettingsFormat.Unreadable e) {
            setAside(file + " cannot be read: " + e.getMessage());
        } catch (UserError e) {
            setAside(String.valueOf(e.getMessage()));
        }
        return new Settings();
    }

    /** After one failure, which is reported, the settings last only until the window closes. */
    public void save(Settings settings) {
        if (writable) {
            try {
                OutputFileWriter.write(file, SettingsFormat.write(settings));
            } catch (UserError e) {
                writable = false;
                problems.accept(String.valueOf(e.getMessage()));
            }
        }
    }

    private void setAside(String cause) {
        Path kept = file.resolveSibling(file.getFileName() + ".unread");
        for (int copy = 2; Files.exists(kept); copy++) {
            kept = file.resolveSibling(file.getFileName() + ".unread" + copy);
        }
        try {
            Files.move(file, kept);
            problems.accept(cause + ". It is kept as " + kept.getFileName() + ", and the default settings apply.");
        } catch (IOException e) {
            writable = false;
            problems.accept(cause + ". It is left as it is, and the default settings apply.");
        }
    }
}
