package trece.tests.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.app.window.screen.ScaleMode;
import trece.app.window.settings.Setting;
import trece.app.window.settings.Settings;

/** The saves, modules, test pictures and settings that a release wrote must open in every later release. */
class ReleasedUserFilesTest {
    private static final Path RELEASE = Path.of("fixtures/1.0");

    @TempDir
    Path temp;

    @Test
    void aGameReadsItsSaveFolderAndAModuleLoadsItsSlot() throws IOException {
        Path saves = RELEASE.resolve("saves");

        List<String> transcript = TreceCall.of("run", saves.resolve("diary.prg"), "--frames", 8)
                .with("--replay", saves.resolve("diary.replay"), "--saves", copy(saves.resolve("folder")))
                .transcript(temp);

        assertThat(transcript).isEqualTo(Files.readAllLines(saves.resolve("diary.transcript")));
    }

    /** The transcript is the one that follows the state of frame 15, so it is the end of a run from the start. */
    @Test
    void aModuleDllRunsFromTheStart() throws IOException {
        Path modules = RELEASE.resolve("modules");

        List<String> transcript = TreceCall.of("run", modules.resolve("hoard.prg"), "--frames", 40, "--root", RELEASE)
                .transcript(temp);

        assertThat(transcript)
                .endsWith(
                        Files.readAllLines(modules.resolve("hoard.transcript")).toArray(String[]::new));
    }

    @Test
    void aFailedTestIsComparedWithTheStoredPicture() throws IOException {
        Path program = copy(RELEASE.resolve("frames")).resolve("slide.prg");
        Files.writeString(program, Files.readString(program).replace("x += 10;", "x += 10; IF (x == 40) y++; END"));

        String output = TreceCall.of("test", program, "--report", temp.resolve("report"))
                .exitsWith(1);

        assertThat(output).contains("20 pixels differ, within (40, 50) to (49, 60)");
    }

    @Test
    void everySettingIsRead() throws IOException {
        List<String> problems = new ArrayList<>();

        Settings settings = new Settings(copy(RELEASE.resolve("settings.txt")).getParent(), problems::add);

        assertThat(problems).isEmpty();
        assertThat(List.of(
                        settings.get(Setting.SCALING) == ScaleMode.VGA,
                        settings.get(Setting.FULL_SCREEN),
                        settings.get(Setting.MUTED),
                        settings.get(Setting.PAD_AS_KEYS),
                        settings.get(Setting.KNOWS_MENU)))
                .containsOnly(true);
        assertThat(settings.get(Setting.VOLUME)).isEqualTo(70);
        assertThat(settings.get(Setting.RECENT))
                .containsExactly("cometa", "/games/my game.cart", "C:\\Juegos\\Año nuevo\\juego.prg");
    }

    /** Copies a file or a folder, so that the test cannot change the fixture. */
    private Path copy(Path source) throws IOException {
        Path target = temp.resolve(source.getFileName());
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.toList()) {
                Files.copy(file, target.resolve(source.relativize(file)));
            }
        }
        return target;
    }
}
