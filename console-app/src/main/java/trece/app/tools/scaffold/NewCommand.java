package trece.app.tools.scaffold;

import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import trece.app.io.InputFiles;
import trece.app.io.Terminal;
import trece.app.io.UserError;
import trece.app.storage.cart.CartridgeFiles;
import trece.vm.core.text.ControlCharacters;

@Command(
        name = "new",
        description = "Start a game: a folder with a program that runs and a test that passes.",
        footer = {
            "%nExamples:",
            "  trece new mygame",
            "  trece new mygame --template platformer",
            "  trece run mygame --watch"
        })
public final class NewCommand implements Runnable {
    private static final String MANIFEST = """
            title = %s
            program = %s
            # Players' saves belong to this id. Keep it for every version, and change it in a copy that becomes another game.
            id = %s
            """;

    @Parameters(paramLabel = "NAME", description = "The folder to make. Its name is the game's title.")
    Path folder = Path.of("");

    @Option(
            names = "--template",
            paramLabel = "KIND",
            description = "basic (the default), or platformer: a whole game with art, fonts and Tiled maps.")
    Template template = Template.BASIC;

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
        template.write(program, MANIFEST.formatted(title, InputFiles.name(program), UUID.randomUUID()));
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
}
