package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The results and the names of a module's functions, as DIV code sees them. */
class ExportedFunctionTest {
    @TempDir
    Path folder;

    @Test
    void aFunctionReturnsAStringOrABoolean() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder).module("Words", """
                        @ComExport static String twice(String word) { return word.isEmpty() ? null : word + word; }
                        @ComExport static String stars(int count) { return "*".repeat(count); }
                        @ComExport static boolean even(int n) { return n % 2 == 0; }""").boot("""
                        GLOBAL STRING s;
                        BEGIN
                            say(twice("añ") + twice(twice("o")));
                            s = twice("la");
                            say(s + "|" + twice("") + "|");
                            IF (twice("a") == "aa" AND even(4) AND NOT even(3)) say_int(even(2) * 10 + even(1)); END
                            say_int(strlen(stars(1027)));
                            stars(1028);
                        END""");

        assertThat(rig.run(2).error(203)).contains("WORDS, in stars", "at most 1027 characters");
        assertThat(rig.said).containsExactly("añañoooo", "lala||", "10", "1027");
    }

    @Test
    void whereCaseMattersANameIsAsItsModuleSpellsItOrInLowerCase() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder).file("Twice.java", ModuleTestRig.source("Twice", """
                @ComExport static int doubleIt(int n) { return 2 * n; }
                @LinkEntityToClass("FireFly") static class Fly extends Entity {}"""));
        rig.compilerOptions = "_case_sensitive";

        rig.boot("import \"twice.dll\"; begin say_int(doubleIt(doubleit(2)) + (type FireFly == type firefly)); end");

        assertThat(rig.run(2).said()).containsExactly("9");
    }

    @Test
    void aHookOnATypeThatDoesNotExistIsReported() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder).module("Spy", """
                        @LinkEntityToClass("fly") static class Fly extends Entity {}
                        @Hook(value = Dispatch.THINK, type = "enemey") static void wrong(Thinker t) {}
                        @Hook(value = Dispatch.THINK, type = "enemy") static void process(Thinker t) {}
                        @Hook(value = Dispatch.SPAWN, type = "Fly") static void entity(Thinker t) {}
                        @Hook(Dispatch.USE) static void all(Thinker t, Thinker other) {}""").boot("BEGIN END PROCESS Enemy() BEGIN END");

        assertThat(rig.warnings)
                .singleElement()
                .asString()
                .contains("module SPY", "called enemey", "did you mean Enemy?");
    }
}
