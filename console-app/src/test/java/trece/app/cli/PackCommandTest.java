package trece.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.app.cli.CommandLineDriver.run;
import static trece.app.cli.CommandLineDriver.trece;
import static trece.app.cli.CommandLineDriver.write;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trece.app.storage.cart.CartridgeFiles;

class PackCommandTest {
    private static final String READER = """
            PROGRAM reader; GLOBAL n;
            BEGIN load("n.dat", OFFSET n); IF (x = n) say_int(x); END END
            """;

    @TempDir
    Path folder;

    @Test
    void aCartLooksAndSoundsAsItsFolderDoes() {
        Path cart = folder.resolve("cometa.cart");
        assertThat(trece("pack", "cometa", "-o", cart).status()).isZero();
        assertThat(run(cart, "--frames", 30, "--wav", folder.resolve("packed.wav")))
                .isEqualTo(run("cometa", "--frames", 30, "--wav", folder.resolve("loose.wav")));
        assertThat(folder.resolve("packed.wav")).hasSameBinaryContentAs(folder.resolve("loose.wav"));
    }

    @Test
    void itCarriesItsOptionsItsRootsAndItsTitle() {
        Path program = write(folder.resolve("old/PRG/READER.PRG"), READER);
        write(folder.resolve("shared/dat/n.dat"), "A\0\0\0");
        Path cart = folder.resolve("a.cart");
        trece(
                "pack",
                program,
                "--div1",
                "--root",
                folder.resolve("shared"),
                "--title",
                "Él",
                "--author",
                "Us",
                "-o",
                cart);
        assertThat(run(cart).lines()).contains("say 65");
        try (CartridgeFiles opened = CartridgeFiles.open(cart)) {
            assertThat(opened)
                    .extracting(CartridgeFiles::title, CartridgeFiles::author, CartridgeFiles::legacySaveName)
                    .containsExactly("Él", "Us", "el");
        }
    }

    @Test
    void aProgramDeepInDivsFoldersBringsItsDataAndNothingElse() {
        Path program = write(folder.resolve("div/prg/tutor/reader.prg"), READER);
        write(folder.resolve("div/dat/n.dat"), "A\0\0\0");
        write(folder.resolve("div/letters/private.txt"), "mine");
        Path cart = folder.resolve("a.cart");
        assertThat(trece("pack", program, "--div1", "-o", cart).out()).contains("3 files");
        assertThat(run(cart).lines())
                .contains("say 65")
                .isEqualTo(run(program, "--div1").lines());
    }

    @Test
    void aLabelMustBeAPng() {
        Path program = write(folder.resolve("walker.prg"), CommandLineDriver.WALKER);
        CommandLineDriver shell = trece("pack", program, "--label", program, "-o", folder.resolve("a.cart"));
        assertThat(shell.err()).contains("walker.prg as a label");
        assertThat(shell.status()).isEqualTo(2);
    }

    @Test
    void theSameFilesGiveTheSameBytes() throws IOException {
        Path program = write(folder.resolve("game/walker.prg"), CommandLineDriver.WALKER);
        trece("pack", program, "-o", folder.resolve("game/1.cart"));
        Files.setLastModifiedTime(program, FileTime.fromMillis(0));
        write(folder.resolve("game/.git/config"), "hidden");
        write(folder.resolve("game/walker.expect"), "end");
        trece("pack", program.getParent(), "-o", folder.resolve("game/2.cart"));
        assertThat(folder.resolve("game/2.cart")).hasSameBinaryContentAs(folder.resolve("game/1.cart"));
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a symbolic link needs a privilege")
    void aLinkOutOfTheFolderIsLeftOut() throws IOException {
        Path game = write(folder.resolve("game/reader.prg"), READER).getParent();
        Files.createSymbolicLink(game.resolve("n.dat"), write(folder.resolve("private"), "mine"));
        Files.createSymbolicLink(game.resolve("loop"), game);
        CommandLineDriver shell = trece("pack", game, "--div1", "-o", folder.resolve("a.cart"));
        assertThat(shell.err()).contains("n.dat is left out", "loop is left out");
        assertThat(shell.out()).contains("2 files");
    }

    @Test
    void theBytesDoNotDependOnWhatWasPackedBefore() {
        Path edited = write(folder.resolve("edited/a.prg"), "PROGRAM a; BEGIN say(1); END");
        trece("pack", edited, "-o", folder.resolve("edited.cart"));
        write(edited, "PROGRAM a; BEGIN say(2); END");
        trece("pack", edited, "-o", folder.resolve("edited.cart"));
        Path fresh = write(folder.resolve("fresh/a.prg"), "PROGRAM a; BEGIN say(2); END");
        trece("pack", fresh, "-o", folder.resolve("fresh.cart"));

        assertThat(folder.resolve("edited.cart")).hasSameBinaryContentAs(folder.resolve("fresh.cart"));
    }

    @Test
    void whatDoesNotCompileIsNotPacked() {
        Path cart = folder.resolve("a.cart");
        assertThat(trece("pack", write(folder.resolve("reader.prg"), READER), "-o", cart)
                        .status())
                .isEqualTo(1);
        assertThat(cart).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(strings = {"all", "all/game", "all/game/dat"})
    void aRootAroundOrInsideTheGameStoresNoFileTwice(String root) throws IOException {
        Path game = write(folder.resolve("all/game/reader.prg"), READER).getParent();
        write(game.resolve("dat/n.dat"), "A\0\0\0");
        write(
                game.resolve("Hello.java"),
                "import trece.div.*; public class Hello { static void divmain() { Div.say(\"hi\"); } }");
        Path cart = folder.resolve("a.cart");
        assertThat(trece("pack", game, "--div1", "--root", folder.resolve(root), "--module", "Hello.java", "-o", cart)
                        .out())
                .contains("4 files");
        assertThat(run(cart).lines()).contains("say hi", "say 65");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "other systems cannot store the files to pack")
    void namesThatOtherSystemsCannotStoreAreWarnedOfAndStillRead() {
        Path game = write(folder.resolve("game/reader.prg"), READER).getParent();
        write(game.resolve("N.DAT"), "B\0\0\0");
        write(game.resolve("n.dat"), "A\0\0\0");
        write(game.resolve("what?.txt"), "");
        Path cart = folder.resolve("a.cart");
        assertThat(trece("pack", game, "--div1", "-o", cart).err())
                .contains("n.dat differ only in case", "what?.txt has a name");
        assertThat(run(cart).lines()).contains("say 65");
    }
}
