package trece.app.tools.module;

import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.loader.image.ModuleException;
import trece.loader.image.ModuleImage;
import trece.loader.patch.Patcher;
import trece.loader.pe.DllWriter;
import trece.loader.source.ModuleReader;

@Command(
        name = "build",
        description = {
            "Build a DLL from Java sources, classes or a jar.",
            "A DLL loads without a Java compiler, and the same input always gives the same bytes."
        },
        footer = {
            "%nExamples:",
            "  trece module build Shade.java                 writes SHADE.DLL beside it",
            "  trece module build src -o mygame/WEAPONS.DLL",
            "  trece module build target/weapons.jar"
        })
final class ModuleBuildCommand extends ModuleSubcommand {
    @Parameters(
            paramLabel = "SOURCE",
            arity = "1..*",
            description = "A .java file, a .jar, or a folder of sources or classes. The first names the module.")
    List<Path> sources = new ArrayList<>();

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE.DLL|DIR",
            description = "Where to write it (default: beside the first source). A file's name becomes the module's.")
    @Nullable
    Path output;

    @Override
    void run() throws ModuleException {
        for (Path source : sources) {
            if (!Files.exists(source)) {
                throw UserError.reading(source, new NoSuchFileException(source.toString()));
            }
        }
        Path target = target();
        ModuleImage module = ModuleReader.build(ModuleImage.nameOf(target.toString()), sources);
        Patcher.patch(module, true);
        OutputFileWriter.write(target, DllWriter.write(module));
        println("Wrote %s: %d exports, %d imports"
                .formatted(target, module.exports().size(), module.imports().size()));
        try {
            Patcher.patch(module, false);
        } catch (ModuleException needsTrust) {
            printError("warning: " + needsTrust.getMessage());
        }
    }

    private Path target() {
        Path first = sources.get(0);
        String file = ModuleImage.nameOf(first.toAbsolutePath().normalize().toString()) + ".DLL";
        if (output == null) {
            return Files.isDirectory(first) ? first.resolve(file) : first.resolveSibling(file);
        }
        if (Files.isDirectory(output)) {
            return output.resolve(file);
        }
        if (!ModuleReader.hasExtension(output, ".dll")) {
            throw new UserError("the name of a built module ends with .DLL, and " + output + " does not");
        }
        return output;
    }
}
