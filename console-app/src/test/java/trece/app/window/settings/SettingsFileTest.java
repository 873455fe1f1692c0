package trece.app.window.settings;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.app.io.TempFolder;
import trece.app.platform.pad.PadControl;
import trece.app.window.controls.InputAction;
import trece.app.window.screen.ScaleMode;

class SettingsFileTest {
    private static final String FIRST_RELEASE = """
            trece-settings 1
            scaling 4:3
            full-screen true
            volume 40
            muted true
            pad-as-keys true
            knows-menu true
            recent /games/año 98/malvado.prg
            recent cometa
            """;

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    @Test
    void theFirstReleasesFileIsReadAndWrittenBackAlike() throws IOException {
        Path file = Files.writeString(folder.resolve("settings.txt"), FIRST_RELEASE);
        SettingsLayer settings = open(file).load();
        Files.delete(file);
        open(file).save(settings);

        assertThat(settings.find(Setting.VOLUME)).contains(40);
        assertThat(settings.find(Setting.RECENT).orElseThrow()).containsExactly("/games/año 98/malvado.prg", "cometa");
        assertThat(file).usingCharset(UTF_8).hasContent(FIRST_RELEASE);
        assertThat(warnings).isEmpty();
    }

    @Test
    void twoWindowsKeepEachOthersChanges() throws IOException {
        Files.writeString(folder.resolve("settings.txt"), FIRST_RELEASE);
        Settings one = new Settings(folder, warnings::add);
        Settings other = new Settings(folder, warnings::add);
        one.set(Setting.LIBRARY, List.of("/games"));
        one.save();
        other.clear(SettingsScope.ALL_GAMES, Setting.VOLUME);
        other.save();
        one.addRecent("ocaso");
        one.save();

        SettingsLayer saved = open(folder.resolve("settings.txt")).load();
        assertThat(saved.find(Setting.LIBRARY)).contains(List.of("/games"));
        assertThat(saved.find(Setting.VOLUME)).isEmpty();
        assertThat(saved.find(Setting.RECENT).orElseThrow()).startsWith("ocaso");
    }

    @Test
    void caseLineEndsAndUtf16ChangeNothing() throws IOException {
        String text =
                FIRST_RELEASE.toUpperCase(Locale.ROOT).replace("\n", " \r\n").strip();
        Path file = Files.writeString(folder.resolve("settings.txt"), text, UTF_16);

        assertThat(open(file).load().find(Setting.SCALING)).contains(ScaleMode.VGA);
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "'', it is empty",
        "PROGRAM x;, does not start with trece-settings",
        "trece-settings 2, later version",
        "trece-settings 1|volume 101, volume must be a number from 0 to 100",
        "trece-settings 1|pad1.a jump, pad1.a must be a key",
        "trece-settings 1|muted, muted has no value"
    })
    void anUnreadableFileIsReportedAndKept(String lines, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("settings.txt"), lines.replace('|', '\n'));
        Files.writeString(folder.resolve("settings.txt.unread"), "an earlier one");
        SettingsFile settings = open(file);

        settings.save(settings.load());

        assertThat(warnings).singleElement().asString().contains(file.toString(), cause, "settings.txt.unread2");
        assertThat(folder.resolve("settings.txt.unread2")).hasContent(lines.replace('|', '\n'));
        assertThat(folder.resolve("settings.txt.unread")).hasContent("an earlier one");
        assertThat(file).hasContent("trece-settings 1");
    }

    @Test
    void aGamesOwnSettingsOverrideTheGlobalOnesForThatGameAlone() throws IOException {
        Files.writeString(
                folder.resolve("settings.txt"), "trece-settings 1\nvolume = 40\nlater-name 7\nrecent C:\\new\\u.prg");
        Settings settings = new Settings(folder, warnings::add);
        settings.enterGame(folder.resolve("one"));
        settings.set(SettingsScope.THIS_GAME, Setting.VOLUME, 10);
        settings.set(SettingsScope.THIS_GAME, Setting.padBinding(1, PadControl.DPAD_UP), InputAction.Key.named("w"));
        settings.set(Setting.VOLUME, 20);
        settings.set(Setting.MUTED, true);
        settings.enterGame(folder.resolve("two"));
        assertThat(settings.get(Setting.VOLUME)).isEqualTo(40);
        settings.enterGame(folder.resolve("one"));
        assertThat(settings.get(Setting.VOLUME)).isEqualTo(20);
        assertThat(folder.resolve("one/settings.txt")).hasContent("trece-settings 1\nvolume 20\npad2.dpad-up w");
        assertThat(folder.resolve("settings.txt"))
                .hasContent("trece-settings 1\nvolume 40\nlater-name 7\nrecent C:\\new\\u.prg\nmuted true");
        assertThat(warnings).isEmpty();
    }

    @Test
    void aFolderThatCannotBeWrittenIsReportedOnce() throws IOException {
        SettingsFile settings = open(Files.createFile(folder.resolve("blocked")).resolve("settings.txt"));

        settings.save(new SettingsLayer());
        settings.save(new SettingsLayer());

        assertThat(warnings).singleElement().asString().contains("blocked");
    }

    @Property(seed = "13", tries = 150)
    void aCutOrCorruptFileIsEitherReadOrNamedAndKept(
            @ForAll @IntRange(max = 150) int length, @ForAll @IntRange(max = 150) int at, @ForAll byte damage)
            throws IOException {
        byte[] bytes = Arrays.copyOf(FIRST_RELEASE.getBytes(UTF_8), length);
        if (at < length) {
            bytes[at] = damage;
        }
        warnings.clear();
        try (TempFolder temporary = TempFolder.create()) {
            Path file = Files.write(temporary.path().resolve("settings.txt"), bytes);

            assertThat(open(file).load().find(Setting.VOLUME).orElse(0)).isBetween(0, 100);
            assertThat(warnings).allMatch(warning -> warning.contains(file.toString()));
            assertThat(warnings.isEmpty() ? file : Path.of(file + ".unread")).hasBinaryContent(bytes);
        }
    }

    private SettingsFile open(Path file) {
        return new SettingsFile(file, warnings::add);
    }
}
