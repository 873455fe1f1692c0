package trece.tests.modules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;
import javax.xml.parsers.DocumentBuilderFactory;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import trece.loader.source.StockModule;
import trece.roms.StockModules;
import trece.tests.Trece;

class ModuleCommandTest {
    @TempDir
    Path folder;

    @Test
    void aNewModulePassesItsTestFromSourceAndBuilt() throws IOException {
        Path home = folder.resolve("ripple");
        Trece.succeeds("module", "new", home);
        Trece.succeeds("test", home);
        Trece.succeeds("module", "build", home.resolve("Ripple.java"));
        Files.delete(home.resolve("Ripple.java"));
        Trece.succeeds("test", home);
        assertThat(Trece.succeeds("module", "inspect", home.resolve("RIPPLE.DLL")))
                .contains("int ripple_sway(int)", "void post_process_buffer()", "byte[] buffer");
        assertThat(Trece.call("module", "new", home).output()).contains("exists already");
    }

    /** Running Maven itself would need the network, so this checks that the project's parts fit together. */
    @Test
    void aMavenProjectRunsFromItsSourcesAndCompilesAgainstItsApiJar() throws Exception {
        Path home = folder.resolve("Ripple");
        Trece.succeeds("module", "new", home, "--maven");
        Path renamed = Files.move(home, folder.resolve("checkout"));
        Trece.succeeds("test", renamed);

        Path classes = renamed.resolve("target/classes");
        String classPath = Stream.of(Test.class, Assertions.class)
                .map(type -> Path.of(URI.create(type.getProtectionDomain()
                                .getCodeSource()
                                .getLocation()
                                .toString()))
                        .toString())
                .collect(Collectors.joining(
                        File.pathSeparator, renamed.resolve("lib/trece-api.jar") + File.pathSeparator, ""));
        String[] arguments = Stream.of(
                        "-proc:none",
                        "-nowarn",
                        "-cp",
                        classPath,
                        "-d",
                        classes,
                        renamed.resolve("src/main/java/ripple/Ripple.java"),
                        renamed.resolve("src/test/java/ripple/RippleTest.java"))
                .map(String::valueOf)
                .toArray(String[]::new);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        assertThat(Trece.succeeds("module", "inspect", classes.resolve("ripple")))
                .contains("RIPPLE", "int ripple_sway(int)");
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(renamed.resolve("pom.xml").toFile())
                        .getElementsByTagName("trece.jar")
                        .item(0)
                        .getTextContent())
                .endsWith("trece.jar");
        assertThat(Trece.call("module", "new", folder.resolve("Native"), "--maven")
                        .output())
                .contains("choose another name");
    }

    @Test
    void aModuleFolderFromElsewhereIsRecordedAndPacked() throws IOException {
        Path sources = Files.createDirectories(folder.resolve("greeter/src/main/java"));
        Files.writeString(
                sources.resolve("A.java"), "class A { @trece.div.ComExport static String hello() { return \"hi\"; } }");
        Path game = Files.createDirectory(folder.resolve("game"));
        Files.writeString(game.resolve("p.prg"), "PROGRAM p; IMPORT \"greeter.dll\"; BEGIN say(hello()); END");
        Files.writeString(game.resolve("cartridge.txt"), "id = greeter-test\n");
        Path replay = folder.resolve("p.replay");
        Path cart = folder.resolve("p.cart");

        Trece.succeeds("run", game, "--headless", "--module", sources, "--record", replay);
        Trece.succeeds("pack", game, "--module", sources, "-o", cart);

        assertThat(Trece.succeeds("run", game, "--headless", "--replay", replay, "--transcript", "-"))
                .contains("say hi");
        assertThat(Trece.succeeds("run", cart, "--headless", "--transcript", "-"))
                .contains("say hi");
    }

    @Test
    void aJarThatWasCompiledAgainstTheApiBuildsAndRuns() throws IOException {
        Path api = folder.resolve("api.jar");
        Trece.succeeds("module", "api", "-o", api);
        Path source = Files.writeString(folder.resolve("Arms.java"), """
                package my.arms;
                import trece.div.*;
                @LinkEntityToClass("gun")
                public class Arms extends Entity {
                    @Hook(value = Dispatch.SPAWN, after = true, type = "gun")
                    static void greet(Thinker self) { Div.say("new " + self.typeName() + " of " + self.father().typeName()); }
                }""");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", api.toString(), source.toString()))
                .isZero();
        try (ZipOutputStream jar = new ZipOutputStream(Files.newOutputStream(folder.resolve("arms.jar")))) {
            jar.putNextEntry(new ZipEntry("my/arms/Arms.class"));
            Files.copy(folder.resolve("Arms.class"), jar);
        }
        Trece.succeeds("module", "build", folder.resolve("arms.jar"));
        Path program = Files.writeString(
                folder.resolve("p.prg"), "PROGRAM p; IMPORT \"arms.dll\"; BEGIN create_named_entity(\"gun\"); END");
        assertThat(Trece.succeeds("run", program, "--headless", "--frames", 2, "--transcript", "-"))
                .contains("say new gun of p");
        assertThat(Trece.succeeds("module", "inspect", folder.resolve("ARMS.DLL")))
                .contains("Entity classes:\n  gun", "after spawn of gun");
    }

    /** Only Maven copies the sources into the build. */
    @Test
    @EnabledIfSystemProperty(named = "basedir", matches = ".+")
    void theApiComesWithItsSources() throws IOException {
        Trece.succeeds("module", "api", "-o", folder.resolve("api.jar"));
        try (ZipFile jar = new ZipFile(folder.resolve("api.jar").toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName)).contains("trece/div/Div.class", "trece/div/Div.java");
        }
    }

    @Test
    void aBrokenSourceOrDllIsAMessageAndStatus1() throws IOException {
        Trece build = Trece.call("module", "build", Files.writeString(folder.resolve("Bad.java"), "class Bad { int }"));
        assertThat(build.status()).isOne();
        assertThat(build.output()).contains("Bad.java:1: error");
        Trece inspect = Trece.call("module", "inspect", Files.writeString(folder.resolve("CUT.DLL"), "MZ"));
        assertThat(inspect.status()).isOne();
        assertThat(inspect.output()).contains("CUT.DLL is truncated or damaged");
    }

    @Test
    void inspectShowsWhatAnX86DllOffersAndUses() {
        assertThat(Trece.succeeds("module", "inspect", "conformance/x86/heap.dll"))
                .contains("HEAP: an x86 DLL from DIV", "int tree_add(int)", "int churn(int, int)", "div_malloc")
                .doesNotContain("div_fopen");
        assertThat(Trece.succeeds("module", "inspect", "conformance/x86/autoload/mirror.dll"))
                .contains("that loads without an IMPORT", "Entry points:\n  post_process_buffer");
    }

    @Test
    void theListNamesEveryStockModule() {
        assertThat(Trece.succeeds("module", "list"))
                .contains(StockModules.ALL.stream().map(StockModule::name).toList());
    }
}
