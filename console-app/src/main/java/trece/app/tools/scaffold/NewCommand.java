package trece.app.tools.scaffold;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.Manifest;
import trece.vm.core.text.ControlCharacters;

@Command(
        name = "new",
        description = "Start a game: a folder with a program that runs and a test that passes.",
        footer = {"%nExample:", "  trece new mygame", "  trece run mygame --watch"})
public final class NewCommand implements Runnable {
    @Parameters(paramLabel = "NAME", description = "The folder to make. Its name is the game's title.")
    Path folder = Path.of("");

    @Spec
    CommandSpec spec = CommandSpec.create();

    @Override
    public void run() {
        if (Files.exists(folder)
                && (!Files.isDirectory(folder) || !InputFiles.list(folder).isEmpty())) {
            throw new UserError(folder + " exists already; choose another name, or an empty folder");
        }
        String title = InputFiles.name(folder.toAbsolutePath().normalize()).replaceAll("\\p{Cntrl}", " ");
        String stem = fileStem(title);
        Path program = folder.resolve(stem + CartridgeFiles.PROGRAM_EXTENSION);
        OutputFileWriter.write(program, template("game.prg"));
        OutputFileWriter.write(
                folder.resolve(Manifest.FILE_NAME),
                "title = " + title + "\nprogram = " + InputFiles.name(program) + "\n");
        for (String extension : List.of(".replay", ".expect", ".frames")) {
            OutputFileWriter.write(
                    folder.resolve("tests").resolve(stem + ".walk" + extension), template("game.walk" + extension));
        }
        String name = Terminal.quoted(folder);
        PrintWriter out = spec.commandLine().getOut();
        out.println(ControlCharacters.escape("Made " + program + ". Next:"));
        out.println(ControlCharacters.escape("  trece run " + name + " --watch    play it; it restarts when you save"));
        out.println(ControlCharacters.escape("  trece test " + name + "           check that it still plays the same"));
    }

    /** The program's file name has no dots, because dots separate the parts of a test's name. */
    private static String fileStem(String title) {
        String stem = InputFiles.slug(title);
        return stem.isEmpty() ? "game" : stem;
    }

    private static byte[] template(String name) {
        try (InputStream in = Objects.requireNonNull(NewCommand.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
