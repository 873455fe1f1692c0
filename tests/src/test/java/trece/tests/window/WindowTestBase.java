package trece.tests.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import trece.app.io.UserFolders;
import trece.app.run.RunRequest;
import trece.app.window.Gui;

/**
 * The base of the window tests. Their test program is a "dial": it encodes its global {@code shown} in the colour of
 * the whole screen, which the tests read back from the display.
 */
@ResourceLock("the keyboard")
abstract class WindowTestBase {
    /** Red and green hold the number. Full blue shows that the program has drawn and that no panel dims it. */
    private static final String DIAL = """
            PROGRAM dial;
            GLOBAL
                shown = %d;
            BEGIN
                set_fps(60, 0);
                LOOP
                    %s
                    set_color(0, shown / 64, shown MOD 64, 63);
                    FRAME;
                END
            END
            """;

    @TempDir
    Path folder;

    WindowDriver driver;

    /** On Windows the tests take over the user's own keyboard and mouse, so they run only on request. */
    @BeforeEach
    void needsADisplay() {
        boolean required = Boolean.getBoolean("trece.requireDisplay");
        if (OS.WINDOWS.isCurrentOs()) {
            assumeTrue(
                    required, "window tests take over the keyboard and mouse: -Dtrece.requireDisplay=true runs them");
            return;
        }
        boolean hasX11 = !OS.MAC.isCurrentOs()
                && !System.getenv().getOrDefault("DISPLAY", "").isEmpty()
                && System.getenv("WAYLAND_DISPLAY") == null;
        String reason = "window tests need an X11 display, to press keys and read pixels: run them under xvfb-run";
        if (required) {
            assertThat(hasX11).as(reason).isTrue();
        }
        assumeTrue(hasX11, reason);
    }

    /** A fixed size, whatever the display's, shows a 320x200 game at three times its size. */
    @BeforeEach
    void fixTheWindowsSize() throws IOException {
        Files.createDirectories(userFolders().settings());
        Files.writeString(settingsFile(), "trece-settings 1\nwindow-width 960\nwindow-height 600\n");
    }

    @AfterEach
    void closeTheWindow() {
        if (driver != null) {
            driver.close();
        }
    }

    UserFolders userFolders() {
        return UserFolders.under(folder.resolve("home"));
    }

    Path settingsFile() {
        return userFolders().settings().resolve("settings.txt");
    }

    /** Writes a dial that starts at a number, and runs these statements, on line 7, in every frame. */
    Path writeDial(int start, String statements) throws IOException {
        return Files.writeString(
                Files.createDirectories(folder.resolve("dial")).resolve("dial.prg"), DIAL.formatted(start, statements));
    }

    RunRequest request(Path program) {
        return RunRequest.windowed(program.toString(), userFolders());
    }

    void play(RunRequest request) {
        driver = new WindowDriver(() -> Gui.play(request));
    }

    void playDial(int start, String statements) throws IOException {
        play(request(writeDial(start, statements)));
        awaitDial("light up", shown -> true);
    }

    void awaitDial(int expected) {
        awaitDial("show " + expected, shown -> shown == expected);
    }

    /** Returns the number that passed the test. */
    int awaitDial(String what, IntPredicate test) {
        int[] shown = new int[1];
        driver.waitFor("the dial to " + what, () -> {
            int argb = driver.colourOfScreen();
            shown[0] = (argb >> 18 & 63) * 64 + (argb >> 10 & 63);
            return (argb & 0xFF) == 0xFF && test.test(shown[0]);
        });
        return shown[0];
    }
}
