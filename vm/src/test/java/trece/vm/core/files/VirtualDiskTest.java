package trece.vm.core.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trece.vm.host.Folders;

class VirtualDiskTest extends DiskFixture {
    @ParameterizedTest
    @CsvSource({
        "div/PRG/game/Art/Ship.fpg, ART\\SHIP.FPG",
        "div/PRG/game/art/ship.fpg, c:\\art/ship.fpg",
        "div/FPG/art/ship.fpg,      art\\ship.fpg",
        "div/PRG/game/ship.fpg,     art\\ship.fpg",
        "div/FPG/SHIP.FPG,          ..\\..\\fpg\\ship.fpg",
        "extra/fpg/ship.fpg,        art\\ship.fpg",
        "extra/GRAPHICS/SPACESHI.FPG, graphicsets\\spaceship.fpgs",
    })
    void aNameFindsItsFile(String path, String name) throws IOException {
        put(path, "found");
        assertThat(text(disk().load(name))).isEqualTo("found");
        assertThat(new SearchPath(folders()).find(name)).isEqualTo(home.resolve(path));
    }

    @Test
    void everyFolderIsTriedBeforeTheNextFormOfTheName() throws IOException {
        put("extra/art/ship.fpg", "as given");
        put("div/PRG/game/fpg/art/ship.fpg", "by extension");
        assertThat(text(disk().load("art\\ship.fpg"))).isEqualTo("as given");
    }

    @Test
    void aSaveHidesTheCartridgesFileAndLeavesItAlone() throws IOException {
        Path shipped = put("div/PRG/game/scores.dat", "shipped");
        VirtualDisk disk = disk();
        disk.store("SCORES.DAT", bytes("mine"));
        assertThat(text(disk.load("scores.dat"))).isEqualTo("mine");
        disk.remove("*.*");
        disk.remove("scores.dat");
        assertThat(text(disk.load("scores.dat"))).isEqualTo("shipped");
        assertThat(shipped).hasContent("shipped");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"..\\..\\..\\private.txt", "../private.txt", "a/../../../../private.txt", "HOME/private.txt"})
    void noNameLeavesTheFolders(String pattern) throws IOException {
        Path outside = put("private.txt", "private");
        String name = pattern.replace("HOME", home.toString());
        VirtualDisk disk = disk();
        assertThat(disk.load(name)).isNull();
        assertThat(disk.list(name)).isEmpty();
        disk.store(name, bytes("changed"));
        disk.remove(name);
        assertThat(outside).hasContent("private");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "making a symbolic link needs a privilege")
    void aLinkIsFollowedOnlyWithinTheFolders() throws IOException {
        Path outside = put("private/secret.txt", "private");
        Path game = put("div/PRG/game/own.txt", "own").getParent();
        Files.createSymbolicLink(game.resolve("alias.txt"), game.resolve("own.txt"));
        Files.createSymbolicLink(game.resolve("leak.txt"), outside);
        Files.createSymbolicLink(game.resolve("door"), outside.getParent());
        Files.createSymbolicLink(Files.createDirectory(saves()).resolve("door"), outside.getParent());
        Files.createSymbolicLink(saves().resolve("leak.txt"), outside);
        VirtualDisk disk = disk();

        assertThat(text(disk.load("alias.txt"))).isEqualTo("own");
        assertThat(disk.load("leak.txt")).isNull();
        assertThat(disk.load("door\\secret.txt")).isNull();
        disk.store("door\\secret.txt", bytes("changed"));
        disk.store("leak.txt", bytes("changed"));
        disk.remove("door\\*.*");
        assertThat(outside).hasContent("private");
    }

    @Test
    void aCartridgeMayLieInAZip() throws IOException {
        try (FileSystem zip = FileSystems.newFileSystem(home.resolve("game.cart"), Map.of("create", true))) {
            Files.writeString(Files.createDirectory(zip.getPath("/FPG")).resolve("SHIP.FPG"), "packed");
            VirtualDisk disk = disk(new Folders(saves(), zip.getPath("/"), List.of(home.resolve("extra"))));
            assertThat(new String(disk.load("ship.fpg"), UTF_8)).isEqualTo("packed");
            assertThat(names(disk.list("*.*"))).containsExactly("FPG");
            assertThat(disk.explainMissing("shop.fpg")).contains("a near match is /FPG/SHIP.FPG");
        }
    }

    @Test
    void aMissingFileIsExplained() throws IOException {
        Path near = put("div/PRG/game/old/Ships.fpg", "");
        put("div/PRG/game/readme.txt", "");
        assertThat(disk().explainMissing("art\\ship.fpg"))
                .contains("looked for art\\ship.fpg, fpg\\art\\ship.fpg, ship.fpg, fpg\\ship.fpg")
                .contains(saves().toString(), home.resolve("extra").toString())
                .endsWith("a near match is " + near);
        assertThat(disk().explainMissing("music.mod")).doesNotContain("near match");
    }

    @ParameterizedTest
    @CsvSource({"*.*, a.dat ab.dat B.TXT plain", "*.dat, a.dat ab.dat", "?.*, a.dat B.TXT", "*a*a*, a.dat ab.dat"})
    void aMaskListsEachNameOnce(String mask, String expected) throws IOException {
        for (String path : List.of("extra/dat/A.DAT", "saves/dat/a.dat", "div/dat/ab.dat", "extra/dat/B.TXT")) {
            put(path, "");
        }
        put("extra/dat/plain", "");
        assertThat(names(disk().list("DAT\\" + mask))).containsExactly(expected.split(" ", -1));
    }

    @Test
    void theProgramsOwnFoldersAreListedInAnyCase() throws IOException {
        Path module = put("div/PRG/game/DLL/crt.dll", "");
        put("extra/dll/other.dll", "");
        assertThat(new SearchPath(folders()).list("dll")).containsExactly(module);
    }

    private static List<String> names(List<VirtualDisk.Entry> entries) {
        return entries.stream().map(entry -> entry.name().last()).toList();
    }
}
