package trece.app.tools.scaffold;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.app.run.CartridgeLoadException;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.Manifest;
import trece.app.storage.replay.Replay;
import trece.app.tools.regress.TestRecorder;

/** What {@code trece new} can start a game from. */
enum Template {
    /** One process that the arrow keys move. The tutorial starts from it. */
    BASIC {
        @Override
        void write(Path program, String manifest) {
            Path folder = InputFiles.folderOf(program);
            OutputFileWriter.write(program, resource("game.prg"));
            OutputFileWriter.write(folder.resolve(Manifest.FILE_NAME), manifest);
            for (String extension : List.of(".replay", ".expect", ".effects", ".frames")) {
                OutputFileWriter.write(
                        folder.resolve("tests").resolve(InputFiles.stem(program) + ".walk" + extension),
                        resource("game.walk" + extension));
            }
        }
    },

    /** A whole small game, whose graphics, fonts and levels are built from PNGs, a TTF and Tiled maps. */
    PLATFORMER {
        @Override
        void write(Path program, String manifest) {
            Path folder = InputFiles.folderOf(program);
            OutputFileWriter.write(program, resource("platformer/game.prg"));
            OutputFileWriter.write(folder.resolve(Manifest.FILE_NAME), manifest + text("platformer/cartridge.txt"));
            text("platformer/files.txt")
                    .lines()
                    .forEach(name -> OutputFileWriter.write(folder.resolve(name), resource("platformer/" + name)));
            recordTest(program, Replay.parse("start.replay", text("platformer/start.replay")));
        }
    };

    /** Writes the program and the files beside it. {@code manifest} has the lines that every game starts with. */
    abstract void write(Path program, String manifest);

    /** Loading the game also builds its assets. */
    private static void recordTest(Path program, Replay replay) {
        try (CartridgeFiles cart = CartridgeFiles.open(program)) {
            RunRequest request =
                    RunRequest.builder(program.toString()).headless(true).build();
            TestRecorder.save(LoadedCartridge.load(cart, request), replay);
        } catch (CartridgeLoadException e) {
            throw new UserError(String.valueOf(e.getMessage()), e);
        }
    }

    private static String text(String name) {
        return new String(resource(name), StandardCharsets.UTF_8);
    }

    private static byte[] resource(String name) {
        try (InputStream in = Objects.requireNonNull(Template.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
