package trece.app.tools.module;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;

@Command(
        name = "new",
        description = "Make a folder with a working module, a demo cartridge and its test.",
        footer = {"%nExample:", "  trece module new Ripple && trece run Ripple"})
final class ModuleNewCommand extends ModuleSubcommand {
    private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]{0,63}");

    @Parameters(paramLabel = "NAME", description = "The folder to make; its name becomes the module's.")
    Path folder = Path.of("");

    @Override
    void run() {
        String name = String.valueOf(folder.getFileName());
        if (!NAME.matcher(name).matches()) {
            throw new UserError("a module's name is a letter and then letters, digits or _, which " + name + " is not");
        }
        if (Files.exists(folder)) {
            throw new UserError(folder + " exists already; choose another name");
        }
        String fileName = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1) + ".java";
        OutputFileWriter.write(folder.resolve(fileName), template("Module.java.txt", name));
        OutputFileWriter.write(folder.resolve("demo.prg"), template("demo.prg.txt", name));
        OutputFileWriter.write(folder.resolve("demo.expect"), template("demo.expect.txt", name));
        println("Made " + folder.resolve(fileName) + ", with a demo and its test. Next:");
        println("  trece run " + folder + " --watch");
        println("  trece test " + folder);
        println("  trece module build " + folder.resolve(fileName));
    }

    private static String template(String file, String name) {
        try (InputStream in = Objects.requireNonNull(ModuleNewCommand.class.getResourceAsStream(file))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .replace("${Class}", className(name))
                    .replace("${name}", name.toLowerCase(Locale.ROOT));
        } catch (IOException e) {
            throw UserError.reading(file, e);
        }
    }

    /** Avoids hiding a class that the template uses. The module is named after the file, not the class. */
    private static String className(String name) {
        String capitalised = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
        return capitalised.matches("Math|System|Div(Import|Export)|ComExport") ? capitalised + "Module" : capitalised;
    }
}
