package trece.app.tools.export;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.spi.ToolProvider;
import trece.app.io.UserError;

/**
 * An application for this system with a Java runtime of its own, as the JDK's {@code jpackage} builds it.
 *
 * @param executable relative to the folder
 */
record AppImage(Path folder, Path executable) {
    /** What Trece needs to play. Modules are exported as DLLs, so the Java compiler is not among them. */
    private static final String JDK_MODULES =
            "java.base,java.compiler,java.desktop,java.logging,java.xml," + "jdk.charsets,jdk.unsupported,jdk.zipfs";

    private static final String JLINK_OPTIONS =
            "--strip-native-commands --strip-debug --no-man-pages --no-header-files --compress=2";

    static String folderName(String name) {
        return System.getProperty("os.name").startsWith("Mac") ? name + ".app" : name;
    }

    /** Builds the image in {@code work}, from a folder that holds {@code trece.jar} and all that goes with it. */
    static AppImage build(String name, String title, GameIcon icon, Path lib, Path work) throws IOException {
        Path images = work.resolve("image");
        Path folder = images.resolve(folderName(name));
        String system = System.getProperty("os.name");
        AppImage image;
        Path iconFile;
        if (system.startsWith("Windows")) {
            image = new AppImage(folder, Path.of(name + ".exe"));
            iconFile = Files.write(work.resolve("icon.ico"), icon.ico());
        } else if (system.startsWith("Mac")) {
            image = new AppImage(folder, Path.of("Contents", "MacOS", name));
            iconFile = Files.write(work.resolve("icon.icns"), icon.icns());
        } else {
            image = new AppImage(folder, Path.of("bin", name));
            iconFile = Files.write(work.resolve("icon.png"), icon.png());
        }

        List<String> arguments = new ArrayList<>(List.of("--type", "app-image", "--dest", images.toString()));
        arguments.addAll(List.of("--name", name, "--description", title, "--icon", iconFile.toString()));
        arguments.addAll(List.of("--input", lib.toString(), "--main-jar", TreceLibraries.MAIN_JAR));
        arguments.addAll(List.of("--add-modules", JDK_MODULES, "--jlink-options", JLINK_OPTIONS));
        for (String option : TreceLibraries.jvmOptions()) {
            arguments.addAll(List.of("--java-options", option));
        }
        // The image's launcher puts the jars on the class path, and so does not read this from the manifest.
        arguments.addAll(List.of("--java-options", "--enable-native-access=ALL-UNNAMED"));
        runJpackage(arguments);
        return image;
    }

    private static void runJpackage(List<String> arguments) {
        ToolProvider jpackage = ToolProvider.findFirst("jpackage")
                .orElseThrow(() -> new UserError("exporting an application needs a JDK, and this Java has no jpackage;"
                        + " set JAVA_HOME to a JDK, or use --portable"));
        StringWriter output = new StringWriter();
        PrintWriter printer = new PrintWriter(output);
        if (jpackage.run(printer, printer, arguments.toArray(new String[0])) != 0) {
            String hint = output.toString().contains("objcopy") ? "\nhelp: install binutils, which has objcopy" : "";
            throw new UserError("jpackage failed: " + output.toString().strip() + hint);
        }
    }
}
