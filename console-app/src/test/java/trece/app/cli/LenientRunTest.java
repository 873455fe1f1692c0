package trece.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.app.cli.CommandLineDriver.run;
import static trece.app.cli.CommandLineDriver.write;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LenientRunTest {
    private static final String GAME = """
            PROGRAM game;
            BEGIN
                IF (x = 3) say_int(x); END
                FRAME; say_int(load_pcm("shot.pcm", 0)); load_pcm("SHOT.PCM", 0);
                FRAME; load_song("tune.mod", 0); start_fli("intro.fli", 0, 0);
            END
            """;

    @TempDir
    Path folder;

    private Path download() {
        write(folder.resolve("quest/src/quest.prg"), GAME);
        write(folder.resolve("quest/src/editor.prg"), GAME.repeat(2));
        return folder.resolve("quest");
    }

    @Test
    void eachDecisionIsToldOnceAndOnlyWhenAsked() {
        CommandLineDriver shell = run(download(), "--lenient");
        assertThat(shell.lines()).contains("say 3", "say -1").endsWith("end");
        assertThat(shell.err().lines())
                .zipSatisfy(
                        List.of("src/quest.prg", "--div1", "shot.pcm", "tune.mod", "intro.fli"),
                        (line, name) -> assertThat(line).contains(name));
        assertThat(run(download()).status()).isEqualTo(2);
        assertThat(run(download().resolve("src/quest.prg")).lines()).containsExactly("compile-error 3");
        assertThat(run(download().resolve("src/quest.prg"), "--div1").lines()).endsWith("error 128");
    }

    @Test
    void aRecordingAndAStateReplayWithoutTheFlag() {
        Path recording = folder.resolve("a.replay");
        Path state = folder.resolve("a.state");
        List<String> lenient = run(download(), "--lenient", "--record", recording, "--save-state", "2=" + state)
                .lines();
        CommandLineDriver replayed = run(download(), "--replay", recording);
        assertThat(replayed.lines()).isEqualTo(lenient);
        assertThat(replayed.err()).isEmpty();
        assertThat(run(download(), "--load-state", state).lines()).isEqualTo(lenient.subList(3, lenient.size()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            load_fpg("a.fpg");           | error 105
            load_fnt("a.fnt");           | error 114
            load("a.dat", OFFSET x);     | error 126
            start_fli("game.prg", 0, 0); | error 130
            """)
    void otherErrorsStay(String statement, String ending) {
        assertThat(run(write(folder.resolve("game.prg"), "PROGRAM p; BEGIN " + statement + " END"), "--lenient")
                        .lines())
                .endsWith(ending);
    }

    /** Each program is larger than the one before. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            moon-master | a/moon b/big           | a/moon
            invaders    | a/INVADER a/big        | a/INVADER
            moon        | small large            | large
            moon        | game moonedit SETUP    | game
            moon        | a/game tests/moon      | a/game
            moon        | small contest          | contest
            map-editor  | a/lib a/mapedit a/demo | a/mapedit
            """)
    void theBestGuess(String name, String programs, String expected) {
        String padding = "";
        for (String program : programs.split(" ", -1)) {
            padding += " ".repeat(100);
            write(
                    folder.resolve(name).resolve(program + ".prg"),
                    "PROGRAM p; BEGIN say(\"" + program + "\"); END" + padding);
        }
        write(folder.resolve(name).resolve("parts/" + name + ".prg"), "PROCESS part() BEGIN END");
        assertThat(run(folder.resolve(name), "--lenient").lines()).contains("say " + expected);
    }
}
