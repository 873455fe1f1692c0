package trece.app.tools.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import org.apache.commons.io.file.PathUtils;
import trece.app.io.InputFiles;
import trece.app.io.Installation;
import trece.app.io.UserError;
import trece.app.platform.JavaFxRuntime;

/** Copies the running distribution of Trece into an export. */
final class TreceLibraries {
    static final String MAIN_JAR = "trece.jar";

    private static final String LICENCE = "LICENSE";
    private static final String NATIVES = "-natives-";

    /** The libraries of the language server and the font builder, which no player needs. */
    private static final Pattern FOR_AUTHORS = Pattern.compile("(org\\.eclipse\\.lsp4j|gson|fontbox|pdfbox).*");

    private TreceLibraries() {}

    /** This system as LWJGL's jars name it, such as {@code windows} or {@code macos-arm64}. */
    static String platformName() {
        String system = System.getProperty("os.name");
        String family = system.startsWith("Windows") ? "windows" : system.startsWith("Mac") ? "macos" : "linux";
        return System.getProperty("os.arch").equals("aarch64") ? family + "-arm64" : family;
    }

    static List<String> jvmOptions() throws IOException {
        return Files.readAllLines(lib().resolve("jvm.options")).stream()
                .filter(line -> line.startsWith("-"))
                .toList();
    }

    /** Copies the jars and the licence into one folder, without the native code of other systems. */
    static void copyForThisSystem(Path folder) throws IOException {
        Files.createDirectories(folder);
        for (Path file : InputFiles.list(lib())) {
            String name = InputFiles.name(file);
            boolean forOtherSystem = name.contains(NATIVES) && !name.endsWith(NATIVES + platformName() + ".jar");
            if (name.endsWith(".jar")
                    && !forOtherSystem
                    && !FOR_AUTHORS.matcher(name).matches()) {
                PathUtils.copyFileToDirectory(file, folder);
            }
        }
        PathUtils.copyFileToDirectory(JavaFxRuntime.jarForThisSystem(), folder);
        Files.copy(lib().resolveSibling(LICENCE), folder.resolve("TRECE-" + LICENCE));
    }

    /** Copies the distribution for all systems, with its launchers named after the game and a jar to double-click. */
    static void copyPortable(Path folder, String name) throws IOException {
        Path bin = Files.createDirectories(folder.resolve("bin"));
        PathUtils.copyDirectory(lib(), folder.resolve("lib"));
        Files.copy(lib().resolveSibling(LICENCE), folder.resolve("lib").resolve("TRECE-" + LICENCE));
        Files.copy(lib().resolveSibling("bin").resolve("trece"), bin.resolve(name));
        Files.copy(lib().resolveSibling("bin").resolve("trece.cmd"), bin.resolve(name + ".cmd"));
        try (JarFile main = new JarFile(lib().resolve(MAIN_JAR).toFile())) {
            Manifest manifest = new Manifest(main.getManifest());
            manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, "lib/" + MAIN_JAR);
            new JarOutputStream(Files.newOutputStream(folder.resolve(name + ".jar")), manifest).close();
        }
    }

    private static Path lib() {
        Path lib = Installation.libFolder();
        if (!Files.isRegularFile(lib.resolve(MAIN_JAR))) {
            throw new UserError("export copies Trece's distribution, but " + lib + " has no " + MAIN_JAR
                    + "; run it through the trece launcher");
        }
        return lib;
    }
}
