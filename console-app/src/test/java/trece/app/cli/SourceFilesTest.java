package trece.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.app.cli.CommandLineDriver.run;
import static trece.app.cli.CommandLineDriver.trece;
import static trece.app.cli.CommandLineDriver.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs of several files, and warnings, through the commands. */
class SourceFilesTest {
    @TempDir
    Path folder;

    private Path game;

    @BeforeEach
    void writeAGameOfThreeFiles() {
        game = folder.resolve("game");
        write(game.resolve("space.prg"), "PROGRAM space;\nBEGIN ship(); END\nINCLUDE \"SRC\\Ship.prg\";\n");
        write(game.resolve("src/ship.prg"), """
                INCLUDE "../names.prg";
                PROCESS ship()
                BEGIN
                    say(name);
                    IF (x > 0)
                        x /= y;
                    END
                END
                """);
        write(game.resolve("names.prg"), "\uFEFFCONST name = \"Añil\";\r\n");
    }

    @Test
    void aFolderRunsItsOneProgramAndPacksAllItsFiles() {
        write(game.resolve("names.prg"), "INCLUDE '.hidden/name.inc'; INCLUDE 'shared.inc';");
        write(game.resolve(".hidden/name.inc"), "CONST name = 'Añil';");
        Path root =
                write(folder.resolve("library/shared.inc"), "GLOBAL shared;").getParent();
        Path cart = folder.resolve("a.cart");

        assertThat(run(game, "--root", root).lines()).contains("say Añil");
        assertThat(trece("pack", game, "--root", root, "-o", cart).status()).isZero();
        assertThat(run(cart).lines()).contains("say Añil");
    }

    @Test
    void aFileOutsideTheCartridgeCannotBeIncluded() {
        write(folder.resolve("secret.txt"), "private words");
        write(game.resolve("names.prg"), "INCLUDE '../secret.txt';");

        assertThat(trece("check", game).err())
                .contains("names.prg:1:9: error", "outside the cartridge's folder")
                .doesNotContain("private words");
    }

    @Test
    void aRuntimeErrorQuotesTheIncludedFile() {
        write(game.resolve("space.prg"), "PROGRAM space;\nBEGIN ship(); END INCLUDE 'a.inc';");
        write(game.resolve("a.inc"), "PROCESS ship() BEGIN\n  x /= y;\nEND");

        assertThat(run(game).err()).contains("a.inc:2: error 145", "x /= y;", "space.prg:2");
    }

    @Test
    void coverageIsReportedForEachFile() throws IOException {
        assertThat(trece("test", game, "--update", "--frames", 3).status()).isZero();
        Path lcov = folder.resolve("lcov.info");

        assertThat(trece("test", game, "--coverage", "--report", folder).out())
                .contains("ship.prg: 2 of 3 lines reached", "not reached: 6", "space.prg: 1 of 1");
        assertThat(Files.readString(lcov)).contains("SF:" + game.resolve("src/ship.prg") + "\nDA:4,1");
    }

    @Test
    void onlyCheckPrintsWarningsAndTheyFailItOnlyOnRequest() {
        write(game.resolve("names.prg"), "CONST name = 'a';\nspare = 1;");

        CommandLineDriver check = trece("check", game);
        assertThat(check.status()).isZero();
        assertThat(check.err()).contains("names.prg:2:1: warning: the constant spare", "no errors, 1 warning");
        assertThat(trece("check", game, "--fail-on-warnings").status()).isOne();
        assertThat(run(game).err()).doesNotContain("warning");
    }
}
