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

class FindingTest {
    private static final String HELLO = "static void divmain() { Div.say(\"%s\"); }";

    @TempDir
    Path folder;

    private static String autoloading(String name) {
        return ModuleTestRig.source(name, HELLO.formatted(name)).replace("public class", "@AutoLoad public class");
    }

    /** A PE file with the export by which DIV's DLLs are known, and no class section. */
    private static byte[] x86() {
        byte[] file = DllWriter.write(
                new ModuleImage("OLD", Map.of(), List.of(new Export("W?divmain$n", Export.Kind.FN, "")), List.of()));
        // As in Watcom's files, the first section becomes one of zeros that is larger than the file.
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
        ModuleTestRig bench = new ModuleTestRig(folder)
                .file("dll/Auto.java", autoloading("Auto"))
                .file("Idle.java", "this is not even Java")
                .file(
                        "ASKED.JAVA",
                        "\uFEFF"
                                + ModuleTestRig.source(
                                        "Asked", HELLO.formatted("Asked") + "@ComExport static void extra() {}"))
                .module("Named", HELLO.formatted("Named"));
        bench.requested = List.of("asked");
        assertThat(bench.boot("IMPORT \"c:\\x\\NAMED.DLL\"; BEGIN extra(); END").said())
                .containsExactly("Named", "Auto", "Asked");
        assertThat(bench.modules.files()).hasSize(3);
        assertThat(bench.modules.fingerprint()).matches("NAMED:\\w+ AUTO:\\w+ ASKED:\\w+");
    }

    @Test
    void aDllComesBeforeItsSource() throws Exception {
        ModuleTestRig bench = new ModuleTestRig(folder)
                .module("Twin", HELLO.formatted("source"))
                .file("TWIN.DLL", DllWriter.write(Compiled.module("Twin", HELLO.formatted("built"))));
        assertThat(bench.bootIdle().said()).containsExactly("built");
        assertThat(bench.warnings).isEmpty();
        Files.setLastModifiedTime(folder.resolve("TWIN.DLL"), FileTime.fromMillis(0));
        assertThat(bench.bootIdle().warnings).singleElement().asString().startsWith("Twin.java is newer than TWIN.DLL");
    }

    @Test
    void anX86DllGivesWayToItsPortOrIsExplained() throws Exception {
        ModuleTestRig bench = new ModuleTestRig(folder).file("OLD.DLL", x86());
        assertThatThrownBy(() -> bench.boot("IMPORT \"old.dll\"; BEGIN END"))
                .hasMessageContainingAll("OLD.DLL is an x86 DLL from DIV", "must be ported", "modules-porting.md");
        assertThat(bench.module("Old", HELLO.formatted("port")).bootIdle().said())
                .containsExactly("port");
    }

    @Test
    void aDamagedDllThatNobodyImportsOnlyWarns() throws Exception {
        ModuleTestRig bench =
                new ModuleTestRig(folder).file("JUNK.DLL", "junk").bootIdle().run(1);
        assertThat(bench.said()).isEmpty();
        assertThat(bench.warnings).containsExactly("JUNK.DLL is not a DLL: it does not start with MZ; it is left out");
    }

    @Test
    void theApiJarListsEveryClassOfTheApi() throws IOException {
        try (Stream<Path> sources = Files.list(Path.of("src/main/java/trece/div"))) {
            assertThat(sources.map(file -> file.getFileName().toString().replace(".java", ""))
                            .filter(name -> !name.contains("-")))
                    .containsExactlyInAnyOrderElementsOf(ApiJar.CLASSES);
        }
    }
}
