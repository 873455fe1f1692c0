package trece.app.storage.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserFolders;
import trece.app.storage.cart.CartPacker;
import trece.app.storage.cart.CartridgeFiles;

class GameRegistryTest {
    private static final String CHESS = "PROGRAM main; GLOBAL v; BEGIN v = 111; END";
    private static final String RACER = "PROGRAM main; GLOBAL v; BEGIN v = 222; END";
    private static final String LONG_GAME = "PROGRAM quest; BEGIN\n"
            + IntStream.range(0, 200).mapToObj(i -> "x = " + i + ";\n").collect(Collectors.joining());

    @TempDir
    Path folder;

    private UserFolders user() {
        return UserFolders.under(folder.resolve("home"));
    }

    private GameRegistry registry() {
        return new GameRegistry(user(), warning -> {
            throw new AssertionError(warning);
        });
    }

    private Path write(String name, String text) {
        OutputFileWriter.write(folder.resolve(name), text);
        return folder.resolve(name);
    }

    private String key(String name) {
        try (CartridgeFiles cart = CartridgeFiles.open(folder.resolve(name))) {
            return registry().identify(cart);
        }
    }

    private String pack(String game, String target) {
        try (CartridgeFiles cart = CartridgeFiles.open(folder.resolve(game))) {
            new CartPacker(cart, List.of(), folder.resolve(target), warning -> {}).write();
            registry().notePacked(cart, folder.resolve(target), "");
        }
        return target;
    }

    private List<String> siblingsOf(String name) {
        try (CartridgeFiles cart = CartridgeFiles.open(folder.resolve(name))) {
            return registry().siblingsOf(cart);
        }
    }

    private void zip(String name, Map<String, String> files) throws IOException {
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
    }

    private Path savedBy(String game) {
        return user().saves(key(game)).resolve("best.dat");
    }

    private void move(String from, String to) throws IOException {
        Files.move(folder.resolve(from), folder.resolve(to));
    }

    @Test
    void gamesWithTheSameNamesOrTitlesHaveDifferentKeys() {
        write("a/game/main.prg", CHESS);
        write("b/game/main.prg", RACER);
        write("c/main.prg", CHESS);
        write("c/cartridge.txt", "title = Игра 2");
        write("d/main.prg", CHESS);
        write("d/cartridge.txt", "title = Гонки 2");
        assertThat(List.of(key("a/game"), key("b/game"), key("c"), key("d"))).doesNotHaveDuplicates();
        assertThat(key("a/game/main.prg")).isEqualTo(key("a/game"));
    }

    @Test
    void aKeySurvivesEditingMovingAndBothAtOnce() throws IOException {
        write("a/main.prg", CHESS);
        String key = key("a");
        write("a/main.prg", CHESS.replace("main", "chess"));
        write("a/cartridge.txt", "title = Chess");
        assertThat(key("a")).isEqualTo(key);
        move("a", "b");
        assertThat(key("b")).isEqualTo(key);
        move("b/main.prg", "b/chess.prg");
        assertThat(key("b")).isEqualTo(key);

        write("c/quest.prg", LONG_GAME);
        String quest = key("c");
        Files.delete(folder.resolve("c/quest.prg"));
        write("another-disk/quest2.prg", LONG_GAME + "y = 1;");
        assertThat(key("another-disk")).isEqualTo(quest);
    }

    @Test
    void aGameThatTakesAMovedGamesPlaceDoesNotTakeItsKey() throws IOException {
        write("game/main.prg", CHESS);
        String chess = key("game");
        move("game", "old");
        write("game/main.prg", "PROGRAM racer; BEGIN LOOP FRAME; END END");
        assertThat(key("game")).isNotEqualTo(chess);
        assertThat(key("old")).isEqualTo(chess);
    }

    @Test
    void everyVersionOfACartHasOneKeyWhereItWasPacked() {
        write("chess/main.prg", CHESS);
        write("racer/main.prg", RACER);
        String chess = key(pack("chess", "main.cart"));
        assertThat(key(pack("racer", "main.cart"))).isNotEqualTo(chess);
        write("chess/main.prg", CHESS.replace("111", "112"));
        assertThat(key(pack("chess", "chess-2.cart"))).isEqualTo(chess).isEqualTo(key("chess"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"id = chess-by-ana", "title = Chess\nauthor = Ana"})
    void aNewVersionOfACartFindsAPlayersSaves(String manifest) throws IOException {
        write("chess/cartridge.txt", manifest);
        write("chess/main.prg", CHESS);
        pack("chess", "chess-1.cart");
        write("chess/main.prg", RACER);
        pack("chess", "chess-2.cart");
        PathUtils.deleteDirectory(Files.createDirectories(folder.resolve("home")));
        OutputFileWriter.write(savedBy("chess-1.cart"), "9");
        assertThat(savedBy("chess-2.cart")).hasContent("9");
    }

    @ParameterizedTest
    @ValueSource(strings = {"id = ", "title = "})
    void gamesFromOneTemplateShareNothingEvenWhenTheFirstIsGone(String line) throws IOException {
        for (String game : List.of("one", "two", "three")) {
            write(game + "/quest.prg", LONG_GAME);
            write(game + "/cartridge.txt", line + game);
        }
        OutputFileWriter.write(savedBy("one"), "9");
        assertThat(savedBy("two")).doesNotExist();
        move("one", "unplugged");
        assertThat(savedBy("three")).doesNotExist();
        move("unplugged", "one");
        assertThat(savedBy("one")).hasContent("9");
    }

    @Test
    void aCopyOfAFolderWithAnIdNeverWritesTheOriginalsSaves() throws IOException {
        write("a/main.prg", CHESS);
        write("a/cartridge.txt", "id = chess");
        OutputFileWriter.write(savedBy("a"), "9");
        PathUtils.copyDirectory(folder.resolve("a"), folder.resolve("b"));
        assertThat(savedBy("b")).hasContent("9").isNotEqualTo(savedBy("a"));
    }

    @Test
    void anUnrelatedProgramOfTheSameNameIsNoEditButAReformattedOneIs() {
        write("a/quest.prg", LONG_GAME);
        String key = key("a");
        write("a/quest.prg", LONG_GAME.replace(" = ", "="));
        assertThat(key("a")).isEqualTo(key);
        write("a/quest.prg", LONG_GAME.replace("x", "y"));
        assertThat(key("a")).isNotEqualTo(key);
    }

    @Test
    void anUnzippedGameStartsWithTheSavesAndSettingsOfItsZip() throws IOException {
        zip("chess.zip", Map.of("chess/main.prg", CHESS));
        OutputFileWriter.write(savedBy("chess.zip"), "9");
        OutputFileWriter.write(user().game(key("chess.zip")).resolve("settings.txt"), "filter = crt");
        write("chess/main.prg", CHESS);
        assertThat(savedBy("chess")).hasContent("9");
        assertThat(user().game(key("chess")).resolve("settings.txt")).hasContent("filter = crt");
    }

    @Test
    void siblingsInAZipAreThoseOfTheSameFolderThatAreStillThere() throws IOException {
        zip("games.zip", Map.of("a/game.prg", CHESS, "a/editor.prg", LONG_GAME, "b/racer.prg", RACER));
        String editor = key("games.zip/a/editor.prg");
        key("games.zip/b/racer.prg");
        assertThat(siblingsOf("games.zip/a/game.prg")).containsExactly(editor);
        zip("games.zip", Map.of("a/other.prg", RACER));
        assertThat(siblingsOf("games.zip")).isEmpty();
    }

    @Test
    void aDamagedOrDeletedIndexLosesNoSaves() throws IOException {
        write("a/main.prg", CHESS);
        String key = key("a");
        try (Stream<Path> files = Files.walk(user().gameIndex())) {
            files.filter(Files::isRegularFile).forEach(file -> OutputFileWriter.write(file, new byte[100]));
        }
        List<String> warnings = new ArrayList<>();
        try (CartridgeFiles cart = CartridgeFiles.open(folder.resolve("a"))) {
            assertThat(new GameRegistry(user(), warnings::add).identify(cart)).isEqualTo(key);
        }
        assertThat(warnings).first().asString().contains("is damaged");
        PathUtils.deleteDirectory(user().gameIndex());
        assertThat(key("a")).isEqualTo(key);
    }

    @Test
    void runsThatStartAtOnceAgreeOnTheKey() {
        write("game/main.prg", CHESS);
        write("home/saves/game-main/best.dat", "9");
        List<CompletableFuture<String>> runs = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> key("game"), task -> new Thread(task).start()))
                .limit(4)
                .toList();
        assertThat(runs.stream().map(CompletableFuture::join)).containsOnly(key("game"));
        assertThat(savedBy("game")).hasContent("9");
    }

    @Test
    void twoInstallationsEachKeepTheirOwnSavesOfRelease1() {
        for (String player : List.of("ana", "luis")) {
            write(player + "/quest.prg", LONG_GAME);
            write("home/saves/" + player + "-quest/best.dat", player);
            assertThat(savedBy(player)).hasContent(player);
        }
    }

    @Test
    void aCartThatIsPackedAgainKeepsItsSavesOfRelease1() {
        write("chess/main.prg", CHESS);
        write("home/saves/main/best.dat", "9");
        assertThat(savedBy(pack("chess", "chess.cart"))).hasContent("9");
    }

    @Test
    void programsThatShareAManifestsIdAreSiblingsWithTheirOwnKeys() throws IOException {
        write("a/cartridge.txt", "id = quest");
        write("a/game.prg", CHESS);
        write("a/editor.prg", RACER);
        String editor = key("a/editor.prg");
        assertThat(key("a/game.prg")).isNotEqualTo(editor);
        move("a", "b");
        key("b/game.prg");
        assertThat(siblingsOf("b/game.prg")).containsExactly(editor);
    }

    @Test
    void theSavesAndSlotsOfRelease1AreCopiedOnceAndKept() {
        write("game/main.prg", CHESS);
        Path save = write("home/saves/game-main/dat/best.dat", "9");
        write("home/states/game-main/slot-1.state", "slot");
        String key = key("game");
        Path copy = user().saves(key).resolve("dat/best.dat");
        assertThat(copy).hasContent("9");
        assertThat(user().states(key).resolve("slot-1.state")).hasContent("slot");
        OutputFileWriter.write(copy, "10");
        key("game");
        assertThat(copy).hasContent("10");
        assertThat(save).hasContent("9");
    }

    @Test
    void aSecondCopyOfAGameStartsWithACopyOfItsSaves() {
        write("a/quest.prg", LONG_GAME);
        OutputFileWriter.write(user().saves(key("a")).resolve("best.dat"), "9");
        write("b/quest.prg", LONG_GAME + "y = 1;");
        assertThat(key("b")).isNotEqualTo(key("a"));
        assertThat(user().saves(key("b")).resolve("best.dat")).hasContent("9");
    }
}
