package trece.app.storage.cart;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trece.app.FileCorruptor;
import trece.app.io.TempFolder;
import trece.app.io.UserError;

class CartridgeFilesTest {
    private static final String MANIFEST =
            "format = 1\ntitle = Año\nprogram = a.prg\noptions = --div1\nmodules = crt, hud\n";

    @TempDir
    Path folder;

    /** The arguments alternate between an entry's name and its text. */
    private static byte[] zip(String... entries) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry(entries[i]));
                zip.write(entries[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private void assertRefused(byte[] cart, String cause) throws IOException {
        Path file = Files.write(folder.resolve("bad.cart"), cart);
        assertThatThrownBy(() -> CartridgeFiles.open(file))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("bad.cart", cause);
    }

    @Test
    void aFolderRunsItsOnlyProgramOrTheOneNamedAfterIt() throws IOException {
        Path game = Files.createDirectory(folder.resolve("Game"));
        assertThatThrownBy(() -> CartridgeFiles.open(game)).hasMessageContaining("no .prg");
        Path first = Files.createFile(game.resolve("ONE.PRG"));
        assertThat(CartridgeFiles.open(game).program()).isEqualTo(first);
        Files.createFile(game.resolve("two.prg"));
        assertThatThrownBy(() -> CartridgeFiles.open(game)).hasMessageContaining("holds 2 programs");
        Path namesake = Files.createFile(game.resolve("game.prg"));
        assertThat(CartridgeFiles.open(game).program()).isEqualTo(namesake);
    }

    @Test
    void aManifestCountsOnlyForTheProgramThatItNames() throws IOException {
        Files.writeString(folder.resolve("cartridge.txt"), MANIFEST);
        assertThat(CartridgeFiles.open(Files.createFile(folder.resolve("a.prg")))
                        .manifest()
                        .options())
                .isEqualTo(new CompatibilityOptions(false, true, false, List.of("crt", "hud")));
        assertThat(CartridgeFiles.open(Files.createFile(folder.resolve("b.prg")))
                        .title())
                .isEqualTo("b");
    }

    @Test
    void aManifestReadsTheSameHoweverItWasSaved() throws IOException {
        Files.createFile(folder.resolve("a.prg"));
        Files.writeString(folder.resolve("CARTRIDGE.TXT"), "# mine\r\n\tTITLE\t=Año \r\rPROGRAM=A.PRG", UTF_16);
        assertThat(CartridgeFiles.open(folder).title()).isEqualTo("Año");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "format = 2|newer release",
                "format = 1 # checked|must be a number alone",
                "titel = x|KEY = VALUE",
                "program = ../a.prg|not inside",
                "roots = /etc|not inside",
                "label = C:\\a.png|not inside",
                "options = --trust|the options are"
            })
    void aBadManifestIsRefusedByItsLine(String line, String cause) throws IOException {
        Files.writeString(folder.resolve("cartridge.txt"), "author = x\n" + line);
        assertThatThrownBy(() -> CartridgeFiles.open(folder)).hasMessageContainingAll("cartridge.txt:2: ", cause);
    }

    @Test
    void anOpenCartSurvivesItsFileBeingReplaced() throws IOException {
        CartridgeFiles cart = CartridgeFiles.open(
                Files.write(folder.resolve("a.cart"), zip("cartridge.txt", MANIFEST, "a.prg", "x")));
        Files.writeString(folder.resolve("a.cart"), "replaced");
        assertThat(cart.program()).hasContent("x");
        cart.close();
        assertThat(cart.folder().getFileSystem().isOpen()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"../out", "a/../../out", "/out", "..\\out", "C:out", ".. /out", "a//b"})
    void noEntryLeavesTheCart(String name) throws IOException {
        assertRefused(zip("cartridge.txt", MANIFEST, "a.prg", "", name, ""), "not a place inside it");
    }

    @ParameterizedTest
    @CsvSource({"1000000000, too large", "10, does not match its size"})
    void anEntryLargerThanDeclaredIsRefused(int size, String cause) throws IOException {
        byte[] cart = zip("cartridge.txt", MANIFEST, "a.prg", "x".repeat(100_000));
        int lastInDirectory = new String(cart, ISO_8859_1).lastIndexOf("PK\1\2");
        ByteBuffer.wrap(cart).order(ByteOrder.LITTLE_ENDIAN).putInt(lastInDirectory + 24, size);
        assertRefused(cart, cause);
    }

    @Test
    void otherFilesAreRefusedAsCarts() throws IOException {
        assertRefused(new byte[0], "not a cartridge");
        assertRefused(zip("notes.txt", ""), "holds no cartridge.txt");
        assertRefused(zip("cartridge.txt", MANIFEST), "a.prg, is missing");
    }

    @Property(tries = 300, seed = "13")
    void aDamagedCartIsRefusedByNameOrIsWhole(@ForAll("carts") byte[] bytes) throws IOException {
        try (TempFolder temp = TempFolder.create();
                CartridgeFiles cart =
                        CartridgeFiles.open(Files.write(temp.path().resolve("a.cart"), bytes))) {
            assertThat(cart.program()).hasContent("the program");
        } catch (UserError e) {
            assertThat(e).hasMessageContaining("a.cart");
        }
    }

    @Property(tries = 300, seed = "13")
    void aDamagedManifestIsReadOrRefusedByItsLine(@ForAll("manifests") byte[] bytes) throws IOException {
        try (TempFolder temp = TempFolder.create()) {
            assertThat(Manifest.read(Files.write(temp.path().resolve("m"), bytes), "m")
                            .options()
                            .modules())
                    .noneMatch(module -> module.startsWith("/"));
        } catch (UserError e) {
            assertThat(e).hasMessageFindingMatch("^m:\\d+: ");
        }
    }

    @Provide
    Arbitrary<byte[]> carts() throws IOException {
        return FileCorruptor.to(zip("cartridge.txt", MANIFEST, "a.prg", "the program"));
    }

    @Provide
    Arbitrary<byte[]> manifests() {
        return FileCorruptor.to(MANIFEST.getBytes(UTF_8));
    }
}
