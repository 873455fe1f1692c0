package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.loader.pe.DllWriter;

class ModuleResolverTest {
    private static final String HELLO = "static void divmain() { Div.say(\"%s\"); }";

    @TempDir
    Path folder;

    private static String autoloading(String name) {
        return ModuleTestRig.source(name, HELLO.formatted(name)).replace("public class", "@AutoLoad public class");
    }

    @Test
    void importsLoadFirstThenAutoloadingModulesThenThoseAskedFor() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .file("dll/Auto.java", autoloading("Auto"))
                .file("Idle.java", "this is not even Java")
                .file(
                        "ASKED.JAVA",
                        "\uFEFF"
                                + ModuleTestRig.source(
                                        "Asked", HELLO.formatted("Asked") + "@ComExport static void extra() {}"))
                .module("Named", HELLO.formatted("Named"));
        rig.requested = List.of("asked");
        assertThat(rig.boot("IMPORT \"c:\\x\\NAMED.DLL\"; BEGIN extra(); END").said())
                .containsExactly("Named", "Auto", "Asked");
        assertThat(rig.modules.files()).hasSize(3);
        assertThat(String.join(" ", rig.modules.fingerprints().values())).matches("NAMED:\\w+ AUTO:\\w+ ASKED:\\w+");
    }

    @Test
    void aDllComesBeforeItsSource() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Twin", HELLO.formatted("source"))
                .file("TWIN.DLL", DllWriter.write(TestModules.module("Twin", HELLO.formatted("built"))));
        assertThat(rig.bootIdle().said()).containsExactly("built");
        assertThat(rig.warnings).isEmpty();
        Files.setLastModifiedTime(folder.resolve("TWIN.DLL"), FileTime.fromMillis(0));
        assertThat(rig.bootIdle().warnings).singleElement().asString().startsWith("Twin.java is newer than TWIN.DLL");
    }

    @Test
    void aJavaPortBesideAnX86DllComesFirst() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .file("OLD.DLL", new TestDll().divmain("0f0b").bytes());
        assertThat(rig.boot("IMPORT \"old.dll\"; BEGIN END").error(4)).contains("OLD, in divmain, ran an instruction");
        assertThat(rig.module("Old", HELLO.formatted("port")).bootIdle().said()).containsExactly("port");
    }

    @Test
    void aDamagedDllThatNobodyImportsOnlyWarns() throws Exception {
        ModuleTestRig rig =
                new ModuleTestRig(folder).file("JUNK.DLL", "junk").bootIdle().run(1);
        assertThat(rig.said()).isEmpty();
        assertThat(rig.warnings).containsExactly("JUNK.DLL is not a DLL: it does not start with MZ; it is left out");
    }

    @Test
    void theApiJarListsEveryClassOfTheApi() throws IOException {
        try (Stream<Path> sources = Files.list(Path.of("src/main/java/trece/div"))) {
            assertThat(sources.map(file -> file.getFileName().toString().replace(".java", ""))
                            .filter(name -> !name.contains("-")))
                    .containsExactlyInAnyOrderElementsOf(
                            ApiJar.CLASSES.stream().map(Class::getSimpleName).toList());
        }
    }
}
