package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import trece.vm.compiler.source.CompileException;

class LoadErrorTest {
    @TempDir
    Path folder;

    static Stream<Arguments> linkErrors() {
        return Stream.of(
                arguments(
                        "@DivImport static byte[] bufer;",
                        "module BAD imports bufer, which neither the engine, the cartridge nor another module has; did you mean buffer?"),
                arguments(
                        "@DivImport static int[] buffer;",
                        "module BAD imports buffer as int[], but it is a variable of type byte[]"),
                arguments(
                        "@DivImport static native int div_rand(int a);",
                        "imports div_rand as a function int (int), but it is the built-in rand(min, max)"),
                arguments(
                        "@DivImport static int wide; static void f() { wide++; }",
                        "module BAD imports wide and assigns to it, but it is read-only"),
                arguments(
                        "@DivExport static int wide;", "module BAD exports wide, which is one of the engine's symbols"),
                arguments(
                        "@DivExport static void process_map() {}",
                        "exports process_map as a function void (), but that entry point is a function void (byte[])"),
                arguments(
                        "@ComExport static void f() {} @ComExport static void f(int a) {}",
                        "module BAD exports the function f twice"),
                arguments("@LinkEntityToClass(\"e\") static class E {}", "links e to E, which must extend Entity"),
                arguments(
                        "@LinkEntityToClass(\"e\") class E extends Entity {}",
                        "needs a constructor without parameters"),
                arguments(
                        "static void divmain() { Div.divExport(\"a\", 1); Div.divExport(\"a\", 2); }",
                        "module BAD exports the symbol a twice"),
                arguments(
                        "static int zero; static int n = 1 / zero;",
                        "BAD, in the initialiser of Bad, threw ArithmeticException: / by zero at Bad.<clinit> (Bad.java:1)"),
                arguments(
                        "static void divmain() {\n throw new Error(\"no\"); }",
                        "BAD, in divmain, threw Error: no at Bad.divmain (Bad.java:2)"));
    }

    @ParameterizedTest
    @MethodSource
    void linkErrors(String body, String message) throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder).module("Bad", body).bootIdle();
        assertThat(rig.error(4)).contains(message);
        rig.console.close();
    }

    static Stream<Arguments> declarationErrors() {
        return Stream.of(
                arguments("int broken = ;", "Bad.java:1: error: illegal start of expression"),
                arguments("@DivImport int wide;", "module BAD: Bad.wide has @DivImport, so it must be static"),
                arguments("@DivImport static final int wide = 0;", "cannot be final"),
                arguments("@DivImport static int rand() { return 0; }", "declare it static native"),
                arguments("@ComExport static double f() { return 0; }", "its result int, boolean, String or void"),
                arguments("@ComExport(\"no good\") static void f() {}", "not a name in DIV"),
                arguments(
                        "@ComExport(parameters = 1) static void f(int a) {}", "declare it void and without parameters"),
                arguments("@Hook(Dispatch.TOUCH) static void f(Thinker t) {}", "must take (Thinker, Thinker)"),
                arguments("void divmain() {}", "must be declared static void divmain()"));
    }

    @ParameterizedTest
    @MethodSource
    void declarationErrors(String body, String message) {
        assertThatThrownBy(new ModuleTestRig(folder).module("Bad", body)::bootIdle)
                .isInstanceOf(CompileException.class)
                .hasMessageContaining(message);
    }

    @Test
    void twoModulesCannotExportOneName() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("A", "@DivExport static int n;")
                .module("B", "@DivExport static int n;")
                .bootIdle();
        assertThat(rig.error(4)).contains("module B exports the symbol n, and so does module A");
    }

    @Test
    void anImportCycleIsListedInTheError() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("A", "@DivExport static int a; @DivImport static int b;")
                .module("B", "@DivExport static int b; @DivImport static int a;")
                .bootIdle();
        assertThat(rig.error(4)).contains("cycle: A imports b from B, and B imports a from A");
    }

    @Test
    void aMissingModuleIsACompileError() {
        assertThatThrownBy(() -> new ModuleTestRig(folder).boot("IMPORT \"dll\\nope.dll\"; BEGIN END"))
                .isInstanceOf(CompileException.class)
                .hasMessageContaining("no module is called NOPE");
    }
}
