package trece.app.tools.module;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import trece.app.io.Installation;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.loader.source.ModuleFolder;

@Command(
        name = "new",
        description = "Make a folder with a working module, a demo cartridge and its test.",
        footer = {
            "%nExamples:",
            "  trece module new Ripple && trece run Ripple",
            "  trece module new Ripple --maven && cd Ripple && mvn verify"
        })
final class ModuleNewCommand extends ModuleSubcommand {
    private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9_]{0,63}");

    @Parameters(paramLabel = "NAME", description = "The folder to make; its name becomes the module's.")
    Path folder = Path.of("");

    @Option(
            names = "--maven",
            description = "Make a Maven project, whose `mvn verify` runs a JUnit test and builds the DLL.")
    boolean maven;

    @Override
    void run() {
        String name = String.valueOf(folder.getFileName());
        if (!NAME.matcher(name).matches()) {
            throw new UserError("a module's name is a letter and then letters, digits or _, which " + name + " is not");
        }
        String lowerCase = name.toLowerCase(Locale.ROOT);
        if (maven && (SourceVersion.isKeyword(lowerCase) || ModuleFolder.isLayoutName(lowerCase))) {
            throw new UserError(lowerCase + " cannot be the name of a module's Java package; choose another name");
        }
        if (Files.exists(folder)) {
            throw new UserError(folder + " exists already; choose another name");
        }
        OutputFileWriter.write(folder.resolve("demo.prg"), template("demo.prg.txt", name));
        OutputFileWriter.write(folder.resolve("demo.expect"), template("demo.expect.txt", name));
        OutputFileWriter.write(folder.resolve("demo.effects"), template("demo.effects.txt", name));
        if (maven) {
            writeMavenProject(name);
        } else {
            writeSingleSource(name);
        }
    }

    private void writeSingleSource(String name) {
        Path source = folder.resolve(capitalised(name) + ".java");
        OutputFileWriter.write(source, template("Module.java.txt", name));
        println("Made " + source + ", with a demo and its test. Next:");
        println("  trece run " + folder + " --watch");
        println("  trece test " + folder);
        println("  trece module build " + source);
    }

    /**
     * The module's package has its name, so the demo's IMPORT finds the package's folder through the manifest's root.
     */
    private void writeMavenProject(String name) {
        String packageName = name.toLowerCase(Locale.ROOT);
        String treceJar = Installation.libFolder().resolve("trece.jar").toString();
        OutputFileWriter.write(
                folder.resolve("pom.xml"),
                template("pom.xml.txt", name)
                        .replace("${treceJar}", treceJar.replace("&", "&amp;").replace("<", "&lt;")));
        OutputFileWriter.write(folder.resolve(".gitignore"), "target/\n");
        OutputFileWriter.write(folder.resolve("lib/trece-api.jar"), PublicApiJar.bytes());
        OutputFileWriter.write(folder.resolve("cartridge.txt"), "roots = src/main/java\n");
        OutputFileWriter.write(
                folder.resolve("src/main/java/" + packageName + "/" + className(name) + ".java"),
                "package " + packageName + ";\n\n" + template("Module.java.txt", name));
        OutputFileWriter.write(
                folder.resolve("src/test/java/" + packageName + "/" + className(name) + "Test.java"),
                template("ModuleTest.java.txt", name));
        println("Made the Maven project " + folder + ", with a demo and its tests. Next, in that folder:");
        println("  trece run . --watch");
        println("  mvn verify    runs the tests and writes target/" + name.toUpperCase(Locale.ROOT) + ".DLL");
    }

    private static String capitalised(String name) {
        return name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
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
        String capitalised = capitalised(name);
        return capitalised.matches("Math|System|String|Div(Import|Export)|ComExport")
                ? capitalised + "Module"
                : capitalised;
    }
}
