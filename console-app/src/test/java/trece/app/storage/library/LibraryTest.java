package trece.app.storage.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.app.io.InputFiles;
import trece.app.io.UserFolders;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.game.GameRegistry;
import trece.vga.ArgbImage;
import trece.vga.Bitmap;
import trece.vga.Graphic;
import trece.vga.Palette;
import trece.vga.format.MapFile;
import trece.vga.format.PngFile;

class LibraryTest {
    @TempDir
    Path folder;

    @Test
    void everyGameIsFoundOnceAndNothingElseIs() throws IOException {
        write("loose/one.prg", "PROGRAM one; BEGIN END");
        write("loose/one.exe", "MZ");
        write("loose/part.prg", "PROCESS included() BEGIN END");
        write("loose/setup.prg", "SETUP_PROGRAM setup; BEGIN END");
        write("loose/tool.exe", "MZ another program");
        write(".hidden/two.prg", "PROGRAM two; BEGIN END");
        write("named/cartridge.txt", "program = b.prg");
        write("named/a.prg", "PROGRAM a; BEGIN END");
        write("named/b.prg", "COMPILER_OPTIONS _no_check; PROGRAM b; BEGIN END");
        write("deep/cartridge.txt", "title = Deep Blue\nprogram = src/game.prg");
        write("deep/src/game.prg", "PROGRAM game; BEGIN END");
        write("broken.zip", "PK");
        zip("photos.zip", "holiday.txt");
        zip("single.zip", "TOP/GAME.PRG");
        zip("several.zip", "A/A.PRG", "B/B.PRG");

        GameFinder finder = new GameFinder(() -> false);
        List<String> locations = finder.candidatesBelow(folder).stream()
                .flatMap(file -> finder.locationsIn(file).stream())
                .toList();
        assertThat(locations)
                .map(location -> InputFiles.relativeName(folder, Path.of(location)))
                .containsExactlyInAnyOrder(
                        "loose/one.prg", "named", "deep", "single.zip", "several.zip/A/A.PRG", "several.zip/B/B.PRG");
        assertThat(locations)
                .allMatch(location -> LibraryEntry.of(location, home()).opens());
        assertThat(locations)
                .map(location -> LibraryEntry.of(location, home()).title())
                .contains("Deep Blue");
        assertThat(folder.resolve("home")).doesNotExist();
        assertThat(Stream.of("", "loose", "single.zip").map(folder::resolve).map(GameFinder::isCollection))
                .containsExactly(true, false, false);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            games/speed.prg                | // TITLE:  SPEED_FOR_DUMMIES~PROGRAM speed;   | Speed For Dummies
            games/a.prg                    | * Título: El Niño      *~PROGRAM a;           | El Niño
            games/sd.prg                   | PROGRAM star_dust;                            | Star Dust
            Space Hero/main.prg            | PROGRAM game;                                 | Space Hero
            Super Moto Cross/PRG/SMC.PRG   | PROGRAM smc;                                  | Super Moto Cross
            Castle of Malvado/malvado.prg  | PROGRAM malvado;                              | Castle of Malvado
            downloads/NOID.PRG             | PROGRAM noid;                                 | Noid
            """)
    void aGameWithNoManifestGetsAReadableName(String file, String source, String title) throws IOException {
        LibraryEntry entry =
                LibraryEntry.of(write(file, source.replace('~', '\n')).toString(), home());
        assertThat(entry.title()).isEqualTo(title);
        assertThat(entry.matches(InputFiles.slug(title).replace('-', ' '))).isTrue();
        assertThat(entry.matches(title + " zzz")).isFalse();
    }

    @Test
    void thePictureIsAScreenThatTheSourceNamesUntilTheGameHasBeenPlayed() throws IOException {
        Path program =
                write("PRG/game.prg", "PROGRAM game; BEGIN load_map(\"art\\back.map\"); load_map(\"icon.map\"); END");
        writeMap("MAP/ART/BACK.MAP", 320, 200, 20);
        writeMap("MAP/ICON.MAP", 32, 20, 60);
        writeMap("MAP/TITLE.MAP", 640, 480, 60);
        LibraryEntry unplayed = LibraryEntry.of(program.toString(), home());
        assertThat(CoverArt.of(unplayed, home()).map(ArgbImage::width)).contains(320);
        assertThat(unplayed.lastPlayed()).isEmpty();

        try (CartridgeFiles cart = CartridgeFiles.open(program)) {
            PlayRecord record = new PlayRecord(home().game(new GameRegistry(home(), warning -> {}).identify(cart)));
            record.markPlayed(Instant.EPOCH);
            Files.write(record.thumbnail(), PngFile.write(new Bitmap(77, 50), new Palette()));
        }
        LibraryEntry played = LibraryEntry.of(program.toString(), home());
        assertThat(CoverArt.of(played, home()).map(ArgbImage::width)).contains(77);
        assertThat(played.lastPlayed()).contains(Instant.EPOCH);
    }

    private UserFolders home() {
        return UserFolders.under(folder.resolve("home"));
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private void writeMap(String name, int width, int height, int colours) throws IOException {
        Bitmap bitmap = new Bitmap(width, height);
        Palette palette = new Palette();
        IntStream.range(0, colours).forEach(colour -> palette.set(colour, colour, 0, 0));
        IntStream.range(0, width).forEach(x -> bitmap.set(x, 0, x / 8 % colours));
        Files.write(write(name, ""), new MapFile(1, "", palette, new Graphic(bitmap, List.of())).write());
    }

    private void zip(String name, String... entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            for (String entry : entries) {
                zip.putNextEntry(new ZipEntry(entry));
                zip.write("PROGRAM zipped; BEGIN END".getBytes(StandardCharsets.US_ASCII));
            }
        }
    }
}
