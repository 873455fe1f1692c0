package trece.tests.compiled;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trece.app.storage.cart.CartridgeFiles;
import trece.tests.Trece;

/** Games in the forms in which players download them, and downloads that are no games. */
@Isolated("the search through huge sources has a time limit")
class DownloadsTest {
    private static final Path SHIPPED = Path.of("conformance-compiled/shipped");
    private static final byte[] LOADS_A_FILE =
            "PROGRAM p; GLOBAL n; BEGIN load(\"año.dat\", OFFSET n); say_int(n); END".getBytes(UTF_8);
    private static final byte[] THIRTEEN = {13, 0, 0, 0};

    @TempDir
    Path folder;

    private Path write(String name, byte[] contents) throws IOException {
        return Files.write(folder.resolve(name), contents);
    }

    private static byte[] shipped(String name) throws IOException {
        return Files.readAllBytes(SHIPPED.resolve(name));
    }

    private static Map<String, byte[]> installed(String prefix) throws IOException {
        Map<String, byte[]> files = new HashMap<>();
        for (String name : new String[] {"GAME.EXE", "GAME.PAK", "PRIMES.DAT", "SETUP.EXE", "DIV32RUN.DLL"}) {
            files.put(prefix + name, shipped("installed-folder/" + name));
        }
        return files;
    }

    private static Trece run(Path game) {
        return Trece.call("run", game, "--headless", "--transcript", "-", "--frames", 300);
    }

    private static void assertPlaysTheShippedGame(Path game) throws IOException {
        assertThat(run(game).output()).isEqualToNormalizingNewlines(Files.readString(SHIPPED.resolve("zip.expect")));
    }

    private static void assertRefused(Path game, String why) {
        Trece call = run(game);
        assertThat(call.output())
                .contains(game.getFileName().toString(), why, "compile-error 0")
                .hasLineCount(2);
        assertThat(call.status()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "GAME/", "a/b/c/", "GAME\\", "C:\\JUEGOS\\GAME\\", "/GAME/", "./"})
    void aZipOpensWhereverItsGameLies(String prefix) throws IOException {
        assertPlaysTheShippedGame(write("compiled.zip", Zips.of(installed(prefix))));
        Map<String, byte[]> source =
                Map.of(prefix + "PRG/GAME.PRG", LOADS_A_FILE, prefix + "dat\\año.dat", THIRTEEN, "LEEME.TXT", THIRTEEN);
        assertThat(run(write("source.zip", Zips.of(source))).output()).contains("say 13");
    }

    @Test
    void namesMayBeInCodePage437OrInUtf8WithoutItsFlag() throws IOException {
        Map<String, byte[]> dos = Map.of("P.PRG", LOADS_A_FILE, "AÑO.DAT", THIRTEEN);
        assertThat(run(write("dos.zip", Zips.of(dos, Charset.forName("IBM437"))))
                        .output())
                .contains("say 13");
        String decomposed = new String("an\u0303o.dat".getBytes(UTF_8), ISO_8859_1);
        Map<String, byte[]> mac = Map.of("P.PRG", LOADS_A_FILE, decomposed, THIRTEEN);
        assertThat(run(write("mac.zip", Zips.of(mac, ISO_8859_1))).output()).contains("say 13");
    }

    @Test
    void whatMacOsAddsIsIgnored() throws IOException {
        Map<String, byte[]> files = installed("GAME/");
        files.putAll(Map.of("__MACOSX/GAME/._GAME.PRG", THIRTEEN, "GAME/._OLD.PRG", THIRTEEN, ".DS_Store", THIRTEEN));
        assertPlaysTheShippedGame(write("mac.zip", Zips.of(files)));
    }

    @Test
    void aZipIsKnownByItsContents() throws IOException {
        byte[] zip = Zips.of(installed(""));
        assertPlaysTheShippedGame(write("download", zip));
        byte[] selfExtracting = Arrays.copyOf("MZ".getBytes(UTF_8), 500 + zip.length);
        System.arraycopy(zip, 0, selfExtracting, 500, zip.length);
        assertPlaysTheShippedGame(write("GAME.EXE", selfExtracting));
    }

    @Test
    void sourceIsPreferredUnlessItLiesDeeperThanTheCompiledGame() throws IOException {
        Map<String, byte[]> files = installed("GAME/");
        files.put("GAME/SRC/GAME.PRG", "PROGRAM p; BEGIN say_int(13); END".getBytes(UTF_8));
        assertPlaysTheShippedGame(write("deeper.zip", Zips.of(files)));
        files.put("GAME/GAME.PRG", files.remove("GAME/SRC/GAME.PRG"));
        assertThat(run(write("beside.zip", Zips.of(files))).output()).contains("say 13");
    }

    @Test
    void aManifestInAZipIsObeyed() throws IOException {
        Map<String, byte[]> files = installed("GAME/");
        files.put("GAME/OTHER.PRG", LOADS_A_FILE);
        files.put("GAME/cartridge.txt", "program = game.exe".getBytes(UTF_8));
        assertPlaysTheShippedGame(write("game.zip", Zips.of(files)));
    }

    @Test
    void severalGamesAreListed() throws IOException {
        Map<String, byte[]> files = installed("ONE/");
        files.putAll(installed("TWO/DEEP/"));
        Trece call = run(write("two.zip", Zips.of(files)));
        assertThat(call.output())
                .contains("two.zip", "ONE/GAME.EXE", "TWO/DEEP/GAME.EXE")
                .doesNotContain("SETUP");
        assertThat(call.status()).isEqualTo(2);
    }

    @Test
    void aProgramInAZipCanBeNamed() throws IOException {
        Map<String, byte[]> files = installed("ONE/");
        files.putAll(installed("TWO/DEEP/"));
        assertPlaysTheShippedGame(write("two.zip", Zips.of(files)).resolve("two/deep/game.exe"));
    }

    @Test
    void whatWindowsRefusesInANameBecomesAnUnderscore() throws IOException {
        Map<String, byte[]> files = installed("Who: me? /");
        files.put("Who: me? /cartridge.txt", "program = game.exe".getBytes(UTF_8));
        Path zip = write("game.zip", Zips.of(files));
        assertPlaysTheShippedGame(zip);
        assertPlaysTheShippedGame(zip.resolve("Who_ me__/GAME.EXE"));
    }

    @Test
    void theVolumesOfAnInstallerMayLieAnywhereInAZip() throws IOException {
        Map<String, byte[]> disks = Map.of(
                "DISK1/G.001", shipped("three-volumes.001"),
                "DISK2/g.002", shipped("three-volumes.002"),
                "DISK3/G.003", shipped("three-volumes.003"));
        assertPlaysTheShippedGame(write("disks.zip", Zips.of(disks)));
    }

    @Test
    void anInstallersProgramOpensTheVolumeBesideIt() throws IOException {
        assertPlaysTheShippedGame(SHIPPED.resolve("installer-folder/INSTALL.EXE"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"installed-folder", "zip.zip", "three-volumes.001", "zipped-installer.zip"})
    void everyFormCanBePacked(String name) throws IOException {
        Path cart = folder.resolve("game.cart");
        Trece.succeeds("pack", SHIPPED.resolve(name), "-o", cart);
        assertPlaysTheShippedGame(cart);
    }

    @Test
    void twoDownloadsOfProgramsWithOneNameHaveTheirOwnSaves() throws IOException {
        byte[] zip = Zips.of(installed(""));
        try (CartridgeFiles one = CartridgeFiles.open(write("stones.zip", zip));
                CartridgeFiles other = CartridgeFiles.open(write("rocks.zip", zip))) {
            assertThat(one.legacySaveName()).isEqualTo("stones-game");
            assertThat(other.legacySaveName()).isEqualTo("rocks-game");
        }
    }

    @Test
    void damagedContainersAreRefusedByName() throws IOException {
        byte[] zip = Zips.of(installed(""));
        assertRefused(write("half.zip", Arrays.copyOf(zip, zip.length / 2)), "damaged or cut short");
        assertRefused(write("escape.zip", Zips.of(installed("../"))), "not a place inside it");
        assertRefused(write("half.001", Arrays.copyOf(shipped("one-volume.001"), 2000)), "cut short");
        assertRefused(write("lone.001", shipped("three-volumes.001")), "lone.002 is missing");

        Map<String, byte[]> files = installed("");
        files.put("GAME.PAK", Arrays.copyOf(files.get("GAME.PAK"), 200));
        assertRefused(write("pak.zip", Zips.of(files)), "GAME.PAK: error: this packfile cannot be used");
    }

    @Test
    @Timeout(30)
    void aSearchThroughHugeSourcesStopsAtItsLimit() throws IOException {
        byte[] blankLines = "\n".repeat(4 << 20).getBytes(UTF_8);
        Map<String, byte[]> files = new HashMap<>(Map.of("z/GAME.PRG", LOADS_A_FILE, "z/OTHER.PRG", LOADS_A_FILE));
        for (int i = 0; i < 17; i++) {
            files.put("a/" + i + ".PRG", blankLines);
        }
        Trece call = Trece.call("run", write("bomb.zip", Zips.of(files)), "--headless", "--lenient");
        assertThat(call.output()).contains("bomb.zip holds 2 programs");
    }

    @Test
    void aPackedFileThatDoesNotInflateIsError100() throws IOException {
        Map<String, byte[]> files = installed("");
        Arrays.fill(files.get("GAME.PAK"), 200, files.get("GAME.PAK").length, (byte) 1);
        assertThat(run(write("game.zip", Zips.of(files))).output())
                .contains("in GAME.PAK")
                .contains("\nerror 100\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            picture.png | %89PNG%0D%0A%1A%0A                      | a PNG picture
            game.rar    | Rar!%1A%07                              | a RAR archive; unpack it
            game.dcb    | dcb%0D%0A%1F%00                         | a game for Fenix or BennuGD
            game.src    | import "mod_video";%0APROCESS main()    | the source of a game for Fenix or BennuGD
            ship.fpg    | fpg%1A%0D%0A%00                         | a library of graphics
            GAME.002    | stp%1A%0D%0A%00%00                      | a later volume
            DOOM.EXE    | MZ%00%00                                | a DOS program that DIV did not compile
            noise.bin   | %01%02%03%00%00%FF                      | a binary file
            LEEME.TXT   | Gracias por jugar.                      | a text with no PROGRAM
            """)
    void aFileThatIsNoGameGetsOneLine(String name, String contents, String what) throws IOException {
        assertRefused(write(name, URLDecoder.decode(contents, ISO_8859_1).getBytes(ISO_8859_1)), what);
    }

    @Test
    void aWindowsProgramOrAGameForFenixIsNamedAsSuch() throws IOException {
        byte[] windows = Arrays.copyOf("MZ".getBytes(UTF_8), 200);
        windows[0x3C] = 0x40;
        windows[0x40] = 'P';
        windows[0x41] = 'E';
        assertRefused(write("setup.exe", windows), "a Windows program");
        assertRefused(write("windows.zip", Zips.of(Map.of("GAME.EXE", windows))), "a Windows program");
        Map<String, byte[]> fenix = Map.of("GAME.EXE", windows, "GAME.DCB", "dcb\r\n\u001F\0".getBytes(UTF_8));
        assertRefused(write("fenix.zip", Zips.of(fenix)), "Fenix or BennuGD");
    }
}
