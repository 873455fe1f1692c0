package trece.vm.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trece.vm.Cartridge;
import trece.vm.TestRig;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.IncludeResolver;
import trece.vm.compiler.source.SourceFile;
import trece.vm.core.hook.ImportResolver;

class IncludeTest {
    /** {@code files} are names and texts in turn. */
    private static Cartridge compile(String main, String... files) throws CompileException {
        IncludeResolver resolver = (name, from) -> {
            int index = List.of(files).indexOf(name);
            if (index < 0) {
                throw new IncludeResolver.Unreadable("no such file");
            }
            return SourceFile.of(name, files[index + 1]);
        };
        return Cartridge.compile(SourceFile.of("main.prg", main), resolver, CompileFlags.DEFAULT, ImportResolver.NONE);
    }

    private static List<String> said(String main, String... files) throws CompileException {
        return TestRig.boot(compile(main, files)).run(3).said();
    }

    @Test
    void aFileContinuesTheDeclarationsAroundIt() throws CompileException {
        String main = """
                PROGRAM p;
                CONST one = 1; INCLUDE "const"; three = two + 1;
                GLOBAL INCLUDE "global"; STRUCT s a; INCLUDE "data"; b; END
                LOCAL include 'local';
                PRIVATE INCLUDE "data"; last = 7;
                BEGIN say_int(three); say(name); say_int(s.n); say_int(fuel); say_int(n + last); f(); END
                FUNCTION f() PRIVATE INCLUDE "data"; BEGIN say_int(n); END
                """;

        assertThat(said(
                        main,
                        "const",
                        "two = one + 1;",
                        "global",
                        "STRING name = 'Ana';",
                        "local",
                        "fuel = 5;",
                        "data",
                        "n = 4;"))
                .containsExactly("3", "Ana", "4", "5", "11", "4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "PROGRAM p; INCLUDE 'ship'; GLOBAL a; b = 2; BEGIN ship(); say_int(ships + b); END",
                "PROGRAM p; GLOBAL a; INCLUDE 'ship'; b = 2; BEGIN ship(); say_int(ships + b); END",
                "PROGRAM p; GLOBAL a; b = 2; BEGIN ship(); say_int(ships + b); END INCLUDE 'ship'; PROCESS q() BEGIN END"
            })
    void aFileMayBringItsOwnSectionsAndRoutines(String main) throws CompileException {
        String ship = "CONST speed = 30; GLOBAL ships; PROCESS ship() BEGIN ships += twice(speed); END INCLUDE 'util';";

        assertThat(said(main, "ship", ship, "util", "FUNCTION twice(n) BEGIN RETURN (n * 2); END // no line end"))
                .containsExactly("62");
    }

    @Test
    void includeIsStillAName() throws CompileException {
        assertThat(said("PROGRAM p; GLOBAL include = 2; BEGIN include++; say_int(include); END"))
                .containsExactly("3");
        assertThat(said("PROGRAM p; BEGIN include('hi'); END PROCESS include(STRING s) BEGIN say(s); END"))
                .containsExactly("hi");
    }

    /** A tilde is a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            BEGIN END INCLUDE 'a';                 | ~PROCESS q() BEGIN nobody++; END | a:2:19: error: nobody is not
            BEGIN END INCLUDE 'a'; PROCESS r() BEGIN END | PROCESS q() BEGIN~x++;     | a:2:4: error: expected a statement or END
            BEGIN q(1); END INCLUDE 'a';           | PROCESS q() BEGIN END            | the call on line 1 of main.prg
            BEGIN END INCLUDE 'a';~PROCESS r() BEGIN z = ; END | PROCESS q() BEGIN END | main.prg:2:23: error: expected a value
            BEGIN g++; END INCLUDE 'b';            | GLOBAL g;                        | main.prg:1:35: error: cannot include b
            BEGIN END INCLUDE 'a';                 | ~INCLUDE 'a';                    | a:2:9: error: cannot include a: it would
            BEGIN INCLUDE 'a'; END                 | x++;                             | cannot go among statements
            PRIVATE INCLUDE 'a'; BEGIN END         | GLOBAL g;                        | a:1:1: error: expected a private
            BEGIN END INCLUDE 'a';                 | PROGRAM other; BEGIN END         | an included file has CONST
            BEGIN END INCLUDE 'a';                 | /* open                          | a:1:1: error: this comment is not closed
            BEGIN END INCLUDE 'a' PROCESS r() BEGIN END | ~                           | expected ';' after the file's name
            """)
    void anErrorNamesItsFileAndIsTheOnlyOne(String rest, String file, String words) {
        assertThatThrownBy(() -> compile("PROGRAM p; " + rest.replace('~', '\n'), "a", file.replace('~', '\n')))
                .hasMessageContaining(words)
                .satisfies(error -> assertThat(error.getMessage()).containsOnlyOnce(": error: "));
    }

    @Test
    void aSyntaxErrorInOneFileHidesNoErrorInAnother() {
        assertThatThrownBy(() -> compile(
                        "PROGRAM p; BEGIN END INCLUDE 'a'; PROCESS r() BEGIN nobody++; END",
                        "a",
                        "PROCESS q() BEGIN x = ; END"))
                .hasMessageContainingAll("a:1:23: error", "nobody is not declared");
    }

    @Test
    void aRuntimeErrorNamesTheFileOfEachCaller() throws CompileException {
        Cartridge cartridge =
                compile("PROGRAM p;\nBEGIN q(); END\nINCLUDE 'a';\n", "a", "PROCESS q() BEGIN\nx /= y; END");

        assertThat(TestRig.boot(cartridge).run(3).fault().callers())
                .extracting(caller -> cartridge.text().place(caller.line()))
                .containsExactly("a:2", "main.prg:2");
    }

    @Test
    void theIdentityOfAProgramCoversEveryFileAndIsUnchangedForOne() throws CompileException {
        String main = "PROGRAM p; GLOBAL INCLUDE 'a'; BEGIN END";

        assertThat(compile(main, "a", "g;").text().identity())
                .isNotEqualTo(compile(main, "a", "h;").text().identity());
        assertThat(compile("PROGRAM p; BEGIN END").text().identity()).asString().isEqualTo("PROGRAM p; BEGIN END");
    }

    @Test
    void theNumberDepthAndSizeOfIncludesAreLimited() throws CompileException {
        compile("PROGRAM p; " + "INCLUDE 'a';".repeat(1000) + "BEGIN END", "a", "");
        assertThatThrownBy(() -> compile("PROGRAM p; " + "INCLUDE 'a';".repeat(1001) + "BEGIN END", "a", ""))
                .hasMessageContaining("at most 1000 INCLUDEs");
        assertThatThrownBy(() -> compile("PROGRAM p; INCLUDE 'a'; INCLUDE 'a'; BEGIN END", "a", " ".repeat(2 << 20)))
                .hasMessageContaining("characters in all");
        assertThatThrownBy(() -> Cartridge.compile(
                        SourceFile.of("main.prg", "PROGRAM p; INCLUDE 'a'; BEGIN END"),
                        (name, from) -> SourceFile.of(from.name() + "/a", "INCLUDE 'a';"),
                        CompileFlags.DEFAULT,
                        ImportResolver.NONE))
                .hasMessageContaining("at most 32 deep");
    }
}
