package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.loader.source.ModuleFolder;
import trece.loader.source.ModuleReader;

/** A module of several files: as a folder of sources, a folder of classes, or a jar. */
class ModuleFolderTest {
    private static final String CALL = "BEGIN say_int(total()); END";

    /** Two files have one name, and an editor has left files of its own. */
    private static final Map<String, String> SOURCES = Map.of(
            "Arms.java",
                    "public class Arms { @trece.div.ComExport static int total() { return a.Part.n() + b.Part.n(); } }",
            "a/Part.java", "package a; public class Part { public static int n() { return 10; } }",
            "b/Part.java", "package b; public class Part { public static int n() { return 3; } }",
            "b/package-info.java", "@Deprecated package b;",
            "a/._Part.java", "a macOS resource fork",
            ".history/Arms.java", "an old draft");

    private static Map<String, byte[]> classes;

    @TempDir
    Path folder;

    @BeforeAll
    static void compile(@TempDir Path sources) throws Exception {
        withSources(new ModuleTestRig(sources), "");
        classes = ModuleReader.build("ARMS", List.of(sources)).classes();
    }

    private static ModuleTestRig withSources(ModuleTestRig rig, String prefix) {
        SOURCES.forEach((name, text) -> rig.file(prefix + name, text));
        return rig;
    }

    private ModuleTestRig withClasses(String prefix) {
        ModuleTestRig rig = new ModuleTestRig(folder);
        classes.forEach((name, bytes) -> rig.file(prefix + name.replace('.', '/') + ".class", bytes));
        return rig;
    }

    private static void assertRuns(ModuleTestRig rig, String imports) throws Exception {
        assertThat(rig.boot(imports + CALL).run(2).said()).containsExactly("13");
        assertThat(rig.modules.names()).containsExactly("ARMS");
    }

    @Test
    void aProjectIsImportedFromItsMainSourcesWhichAreItsFingerprint() throws Exception {
        ModuleTestRig rig = withSources(withClasses("Arms/target/classes/"), "Arms/src/main/java/")
                .file("Arms/src/test/java/ArmsTest.java", "import org.junit.Missing;");
        assertRuns(rig, "IMPORT \"ARMS.DLL\";");
        Map<String, String> before = rig.modules.fingerprints();

        rig.file("Arms/src/main/java/b/Part.java", SOURCES.get("b/Part.java").replace("3", "1 / Integer.signum(0)"));

        assertThat(rig.boot("IMPORT \"arms\";" + CALL).run(2).error(203)).contains("ARMS", "Part.n (Part.java:1)");
        assertThat(rig.modules.fingerprints()).isNotEqualTo(before);
    }

    @Test
    void aCompileErrorNamesTheFileWithinTheFolder() {
        ModuleTestRig rig = withSources(new ModuleTestRig(folder), "arms/")
                .file("arms/b/Part.java", "package b;\r\nclass {".getBytes(StandardCharsets.UTF_16));

        assertThatThrownBy(() -> rig.boot("IMPORT \"arms.dll\";" + CALL)).hasMessageContaining("b/Part.java:2: error");
    }

    @ParameterizedTest
    @CsvSource({"arms/, arms.dll", "DLL/Arms/, arms.dll", "arms/target/classes/, arms\\target\\classes"})
    void aFolderOfClassesIsImported(String place, String literal) throws Exception {
        assertRuns(withClasses(place), "IMPORT \"" + literal + "\";");
    }

    @Test
    void aFolderThatIsAskedForSatisfiesAnImportOfItsName() throws Exception {
        ModuleTestRig rig = withClasses("far/arms/build/classes/java/main/");
        rig.requested =
                List.of(folder.resolve("far/arms/build/classes/java/main").toString());

        assertRuns(rig, "IMPORT \"arms.dll\";");
    }

    @Test
    void aJarIsImported() throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> type : classes.entrySet()) {
                jar.putNextEntry(new ZipEntry(type.getKey().replace('.', '/') + ".class"));
                jar.write(type.getValue());
            }
        }
        ModuleTestRig rig = new ModuleTestRig(folder).file("arms.jar", bytes.toByteArray());

        assertRuns(rig, "IMPORT \"arms.dll\";");
        assertRuns(rig, "IMPORT \"arms.jar\";");
    }

    @Test
    void aFolderWithoutCodeIsNoModule() {
        ModuleTestRig rig = new ModuleTestRig(folder).file("arms/sword.map", "art");
        assertThatThrownBy(() -> rig.boot("IMPORT \"arms.dll\";" + CALL))
                .hasMessageContaining("no module is called ARMS");

        rig.requested = List.of(folder.resolve("arms").toString());
        assertThatThrownBy(() -> rig.boot(CALL)).hasMessageEndingWith("arms has no .java or .class file");
    }

    @Test
    void aNewFileJoinsTheFilesToWatch() throws Exception {
        Path arms = withSources(new ModuleTestRig(folder), "arms/")
                .folders
                .program()
                .resolve("arms");
        assertThat(ModuleFolder.filesToWatch(arms)).hasSize(3);

        Files.writeString(arms.resolve("a/More.java"), "");

        assertThat(ModuleFolder.filesToWatch(arms)).hasSize(4);
    }
}
