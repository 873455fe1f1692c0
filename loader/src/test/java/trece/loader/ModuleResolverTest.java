package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.loader.image.Export;
import trece.loader.image.ModuleImage;
import trece.loader.pe.DllWriter;

class ModuleResolverTest {
    private static final String HELLO = "static void divmain() { Div.say(\"%s\"); }";

    @TempDir
    Path folder;

    private static String autoloading(String name) {
        return ModuleTestRig.source(name, HELLO.formatted(name)).replace("public class", "@AutoLoad public class");
    }

    /** A PE file that exports {@code divmain} as DIV's DLLs do, and has no class section. */
    private static byte[] x86() {
        byte[] file = DllWriter.write(
                new ModuleImage("OLD", Map.of(), List.of(new Export("W?divmain$n", Export.Kind.FN, "")), List.of()));
        // As in Watcom's files, the first section becomes uninitialised data that is larger than the file.
        int header = new String(file, StandardCharsets.ISO_8859_1).indexOf(".class");
        ByteBuffer.wrap(file)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(header + 16, 1 << 20)
                .putInt(header + 20, 0);
        return new String(file, StandardCharsets.ISO_8859_1)
                .replace(".class", "BEGTXT")
                .replace("@fn", "(p)")
                .getBytes(StandardCharsets.ISO_8859_1);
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
    void aJavaPortReplacesAnX86DllAndOtherwiseTheErrorExplains() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder).file("OLD.DLL", x86());
        assertThatThrownBy(() -> rig.boot("IMPORT \"old.dll\"; BEGIN END"))
                .hasMessageContainingAll("OLD.DLL is an x86 DLL from DIV", "must be ported", "modules-porting.md");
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
