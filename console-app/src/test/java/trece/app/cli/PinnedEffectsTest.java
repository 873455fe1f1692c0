package trece.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.app.cli.CommandLineDriver.run;
import static trece.app.cli.CommandLineDriver.trece;
import static trece.app.cli.CommandLineDriver.write;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PinnedEffectsTest {
    private static final String GAME = """
            PROGRAM game; GLOBAL best = 7;
            BEGIN
                x = load_pcm("PCM\\Shot.pcm", 0); y = load_song("tune.mod", 0);
                FRAME; sound(x, 256, 256); song(y);
                FRAME; save("best.dat", OFFSET best, 1); remove("best.dat");
                fwrite(OFFSET best, 1, fopen("log", "w"));
                LOOP FRAME; END
            END
            """;

    @TempDir
    Path folder;

    private Path program;
    private Path effects;

    @BeforeEach
    void createTheTest() {
        write(folder.resolve("pcm/shot.pcm"), "abcdefgh");
        write(folder.resolve("tune.mod"), "silence");
        program = write(folder.resolve("game.prg"), GAME);
        effects = folder.resolve("game.effects");
        trece("test", program, "--update", "--frames", 6, "--no-pictures");
    }

    private CommandLineDriver test(Object... options) {
        return trece(Stream.concat(Stream.of("test", folder, "--report", folder.resolve(".report")), Stream.of(options))
                .toArray());
    }

    @Test
    void aNewTestPinsThemBesideAnUnchangedTranscript() {
        assertThat(effects).hasContent("""
                trece-effects 1
                3 sound pcm/shot.pcm
                3 song tune.mod
                4 write best.dat 4 bc93e7a5
                4 remove best.dat
                end write log 4 bc93e7a5
                """);
        assertThat(folder.resolve("game.expect"))
                .hasContent(run(program, "--frames", 6).out());
        assertThat(test().status()).isZero();
        assertThat(test("--frames", 3).status()).isZero();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sound(x, 256, 256); |                        | expected: 3 sound pcm/shot.pcm
            song(y);            | FRAME; song(y);        | actual:   4 song tune.mod
            best = 7            | best = 8               | expected: 4 write best.dat 4 bc93e7a5
            LOOP                | LOOP sound(x, 1, 256); | actual:   4 sound pcm/shot.pcm
            """)
    void aChangeFailsUntilTheTestIsUpdated(String before, String after, String message) {
        write(program, GAME.replace(before, Objects.toString(after, "")));
        CommandLineDriver failed = test();
        assertThat(failed.out()).contains("sounds or saved files differ", "game.effects:", message);
        assertThat(failed.status()).isEqualTo(1);
        assertThat(test("--update").out()).contains("1 updated");
        assertThat(test().status()).isZero();
    }

    @Test
    void aTestWithoutTheFileChecksOnlyItsTranscript() throws IOException {
        Files.delete(effects);
        write(program, GAME.replace("song(y);", ""));
        assertThat(test().status()).isZero();
    }

    @Test
    void theFileReadsTheSameHoweverItWasSavedAndABadLineIsNamed() throws IOException {
        String text = Files.readString(effects);
        Files.writeString(
                effects,
                "# pinned\n\n"
                        + text.toUpperCase(Locale.ROOT).replace(" ", "\t ").replace("\n", " \r\n"),
                StandardCharsets.UTF_16);
        assertThat(test().status()).isZero();
        write(effects, text + "5 noise\n");
        assertThat(test().out()).contains("game.effects:7: expected an effect");
    }
}
