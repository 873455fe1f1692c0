package trece.app.tools.scaffold;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.testing.TestConsole;
import trece.testing.TestSetup;
import trece.vga.Bitmap;
import trece.vga.SystemAssets;
import trece.vga.format.PngFile;

/** Runs the recipes for making a game, with the manifests and programs taken from their page. */
class GameRecipesTest {
    @TempDir
    Path folder;

    @Test
    void animation() throws IOException {
        Bitmap sheet = new Bitmap(64, 16);
        sheet.fill(40);
        Files.write(folder.resolve("walk.png"), PngFile.writeSprite(sheet, SystemAssets.palette()));
        try (TestConsole console = recipe("Animation").boot()) {
            int hero = console.runFrames(2).processes("hero").get(0);
            List<Integer> graphs = new ArrayList<>();
            for (int i = 0; i < 5; i++) {
                graphs.add(console.press("left").runFrames(6).local(hero, "graph"));
            }
            assertThat(graphs).containsExactly(2, 3, 4, 1, 2);
            assertThat(console.local(hero, "flags")).isOne();
            assertThat(console.pixel(130, 100)).isPositive();
            assertThat(console.release("left").runFrames(1).local(hero, "graph"))
                    .isOne();
        }
    }

    @Test
    void aScrollingLevel() throws IOException {
        Bitmap wall = new Bitmap(100, 200);
        wall.fill(40);
        Files.write(folder.resolve("wall.png"), PngFile.writeSprite(wall, SystemAssets.palette()));
        Files.writeString(folder.resolve("level.tmx"), """
                <map orientation="orthogonal" width="7" height="1" tilewidth="100" tileheight="200">
                  <tileset firstgid="1" tilewidth="100" tileheight="200">
                    <image source="wall.png"/><tile id="0" type="wall"/>
                  </tileset>
                  <layer><data encoding="csv">0,0,0,0,1,0,0</data></layer>
                  <objectgroup><object type="start" x="20" y="100"><point/></object></objectgroup>
                </map>""");
        try (TestConsole console = recipe("A scrolling level").boot()) {
            int hero = console.runFrames(2).processes("hero").get(0);
            assertThat(console.pixel(300, 50)).isZero();
            assertThat(console.press("right").runFrames(250).local(hero, "x")).isEqualTo(398);
            assertThat(console.pixel(161, 50)).isZero();
            assertThat(console.pixel(162, 50))
                    .as("the wall, just right of the centre")
                    .isPositive();
        }
    }

    @Test
    void aHighScore() throws IOException {
        assertThat(bestAfterPressing(3)).isEqualTo(3);
        assertThat(bestAfterPressing(1)).isEqualTo(3);
        assertThat(bestAfterPressing(5)).isEqualTo(5);
    }

    private int bestAfterPressing(int times) throws IOException {
        try (TestConsole console =
                recipe("A high score").saves(folder.resolve("saves")).boot()) {
            console.runFrames(2);
            for (int i = 0; i < times; i++) {
                console.tap("space").runFrames(2);
            }
            return console.runToEnd(100).global("best");
        }
    }

    private TestSetup recipe(String heading) throws IOException {
        String page = Files.readString(Path.of("..", "docs", "recipes.md"));
        String section = page.split("## " + heading + "\n", 2)[1].split("\n## ", 2)[0];
        Files.writeString(folder.resolve("cartridge.txt"), listing(section, "ini"));
        Files.writeString(folder.resolve("game.prg"), listing(section, "div"));
        return TestConsole.of(folder).strict();
    }

    private static String listing(String section, String language) {
        Matcher listing = Pattern.compile("(?s)```" + language + "\n(.*?)```").matcher(section);
        return listing.find() ? listing.group(1) : "";
    }
}
