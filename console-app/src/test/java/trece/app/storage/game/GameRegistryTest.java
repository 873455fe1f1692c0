package trece.app.storage.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserFolders;
import trece.app.storage.cart.CartPacker;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.Manifest.Property;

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
            CartPacker packer = new CartPacker(cart, List.of(), folder.resolve(target), warning -> {});
            packer.setProperty(Property.ID, registry().packedId(cart, packer.contentId()));
            packer.write();
        }
        return target;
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
    void everyVersionOfACartHasOneKeyForAPlayer() throws IOException {
        write("chess/main.prg", CHESS);
        write("racer/main.prg", RACER);
        pack("chess", "chess-1.cart");
        write("chess/main.prg", CHESS.replace("111", "112"));
        pack("chess", "chess-2.cart");
        pack("racer", "racer.cart");
        move("home", "authors-home");
        assertThat(key("chess-2.cart")).isEqualTo(key("chess-1.cart")).isNotEqualTo(key("racer.cart"));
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
        try (CartridgeFiles cart = CartridgeFiles.open(folder.resolve("b/game.prg"))) {
            assertThat(registry().siblingsOf(cart)).containsExactly(editor);
        }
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
