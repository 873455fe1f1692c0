package trece.roms.studio;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import trece.roms.BundledCartridge;
import trece.roms.studio.art.ArtScript;
import trece.roms.studio.audio.AudioScript;
import trece.roms.studio.script.Block;
import trece.vga.format.FormatException;
import trece.vga.format.PngFile;
import trece.vga.format.WldFile;
import trece.vga.world.WorldTextReader;

/**
 * Checks that the cartridges' binary files are what their scripts make. With {@code -Drebuild} it writes them first.
 */
class AssetsTest {
    private static final Path SCRIPTS = Path.of("assets");
    private static final Path CARTRIDGES = Path.of("src/main/resources/cartridges");

    static Stream<String> cartridges() {
        return BundledCartridge.all().stream().map(BundledCartridge::name);
    }

    @ParameterizedTest
    @Execution(ExecutionMode.CONCURRENT)
    @MethodSource("cartridges")
    void theCommittedFilesAreCurrent(String cartridge) throws IOException, FormatException {
        Map<String, byte[]> made = new TreeMap<>(ArtScript.build(cartridge, script(cartridge, "art.txt")));
        made.putAll(AudioScript.build(script(cartridge, "audio.txt")));
        made.putAll(worlds(cartridge));
        assertThat(made).containsKeys(cartridge + ".fpg", "label.png", "xm/title.xm");
        for (Map.Entry<String, byte[]> file : made.entrySet()) {
            Path committed = CARTRIDGES.resolve(cartridge).resolve(file.getKey());
            if (System.getProperty("rebuild") != null) {
                Files.createDirectories(committed.getParent());
                Files.write(committed, file.getValue());
            }
            assertThat(content(committed, Files.readAllBytes(committed)))
                    .withFailMessage("%s is out of date; docs/cartridges.md says how to rebuild it", committed)
                    .isEqualTo(content(committed, file.getValue()));
        }
    }

    /** Converts the text of each mode 8 world in a cartridge's folder, where it lies for players to edit. */
    private static Map<String, byte[]> worlds(String cartridge) throws IOException, FormatException {
        Map<String, byte[]> worlds = new TreeMap<>();
        Path folder = CARTRIDGES.resolve(cartridge).resolve("wld");
        if (Files.isDirectory(folder)) {
            try (DirectoryStream<Path> texts = Files.newDirectoryStream(folder, "*.txt")) {
                for (Path text : texts) {
                    WldFile world = WorldTextReader.read(Files.readString(text), Assertions::fail);
                    worlds.put("wld/" + text.getFileName().toString().replace(".txt", ".wld"), world.write());
                }
            }
        }
        return worlds;
    }

    private static List<Block> script(String cartridge, String name) throws IOException {
        return Block.read(List.of(
                SCRIPTS.resolve("shared").resolve(name),
                SCRIPTS.resolve(cartridge).resolve(name)));
    }

    /** How a PNG is compressed depends on the JDK's zlib, so it is compared as this JDK would write it. */
    private static byte[] content(Path name, byte[] file) throws FormatException {
        if (!name.toString().endsWith(".png")) {
            return file;
        }
        PngFile png = PngFile.read(file);
        return png.palette()
                .map(palette -> PngFile.write(png.bitmap(palette), palette))
                .orElseThrow();
    }
}
