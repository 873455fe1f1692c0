package trece.app.storage.replay;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.app.FileCorruptor;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.vm.host.InputEvent;

class ReplayTest {
    private static final String EVERY_LINE = """
            trece-replay 1
            seed -7
            frames 90
            options --strict --div1
            module My%20Module.java
            save empty.dat
            save scores/
            save scores/a%C3%B1o%20%231.dat KQAAAA==
            10 down right
            10 type 164
            10 down code:86
            25 up right
            30 mouse 160 -4 5
            31 pad 9 -100 0 100 7
            32 unplug
            32 ignore 145 3
            """;

    @Test
    void everyLineIsWrittenAsItWasRead() {
        assertThat(Replay.parse("r", EVERY_LINE).text()).isEqualTo(EVERY_LINE);
    }

    @Test
    void savesComeBackAsFiles(@TempDir Path folder) {
        SaveFolderCopy saves =
                Replay.parse("r", "save a%20b/c.dat KQ==\nsave a%20b/").saves();
        saves.copyTo(folder);
        assertThat(folder.resolve("a b/c.dat")).hasBinaryContent(new byte[] {41});
        assertThat(SaveFolderCopy.of(folder, List.of())).isEqualTo(saves);
    }

    @Test
    void itReadsTheSameHoweverItWasSaved(@TempDir Path folder) throws IOException {
        Path file =
                Files.writeString(folder.resolve("r"), "\uFEFF# keys\r\n 3\tDOWN _Left  # go\r\r3 Up c_left", UTF_16LE);
        assertThat(Replay.read(file).inputs())
                .containsExactly(
                        new FrameInput(3, List.of(new InputEvent.Key(75, true), new InputEvent.Key(75, false))));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "9 down rigth|found 'rigth'",
                "4 down a|frame 4 comes after frame 5",
                "9 mouse 1 2|the buttons, but the line ends",
                "9 down a b|the end of the line",
                "99999999999 down a|a frame number",
                "down a|as in '10 down right'",
                "trece-replay 2|newer release",
                "options --trust|the options are",
                "save ../out AA==|leaves the save folder",
                "save %2Fout AA==|leaves the save folder"
            })
    void aBadLineIsNamed(String line, String cause) {
        assertThatThrownBy(() -> Replay.parse("a.replay", "5 down a\n" + line))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("a.replay:2: ", cause);
    }

    @Property(tries = 1000, seed = "13")
    void aDamagedReplayIsRefusedByItsLineOrReadsBackAlike(@ForAll("replays") byte[] bytes) {
        Replay replay;
        try {
            replay = Replay.parse("r", new String(bytes, UTF_8));
        } catch (UserError e) {
            assertThat(e).hasMessageFindingMatch("^r:\\d+: ");
            return;
        }
        assertThat(Replay.parse("r", replay.text())).isEqualTo(replay);
    }

    @Provide
    Arbitrary<byte[]> replays() {
        return FileCorruptor.to(EVERY_LINE.getBytes(UTF_8));
    }

    @Test
    void aRecordingIsCutAtTheLastFrameThatFitsTheLimits() {
        Replay replay = Replay.parse("r", "frames 9\n1 down a\n4 up a\n4 down b\n");
        assertThat(ReplayWriter.lastFrameWithin(replay, 5, 1000)).isEmpty();
        assertThat(ReplayWriter.lastFrameWithin(replay, 4, 1000)).hasValue(3);
        assertThat(ReplayWriter.lastFrameWithin(replay, 5, 45)).hasValue(3);
    }

    @Test
    void aCopyOfTheSavesHasTheSiblingsFilesAndNoDrafts(@TempDir Path folder) {
        for (String name :
                List.of("own/dat/a", "own/.trece-1f.tmp", "sibling/DAT/A", "sibling/DAT/b", "sibling/.trece-slots/c")) {
            OutputFileWriter.write(folder.resolve("x").resolve(name), name);
        }
        assertThat(SaveFolderCopy.of(folder.resolve("x/own"), List.of(folder.resolve("x/sibling")))
                        .contents())
                .containsOnlyKeys("dat/", "dat/a", "dat/b");
    }
}
