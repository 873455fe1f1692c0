package trece.vm.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.vm.compiler.Sources.failure;
import static trece.vm.compiler.Sources.program;

import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trece.vm.compiler.source.SourceFile;

/** Both sides of each limit. What is allowed also runs, on the smallest stack that a JVM gives its main thread. */
class LimitsTest {
    private static final int STACK_BYTES = 1 << 20;
    private static final int FAR_TOO_MANY = 100_000;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            y =       | x +         | x      | ``   | ;  | 998 | 999 | operands
            y =       | f(x) +      | x      | ``   | ;  | 499 | 500 | operands
            y =       | (x +        | x      | )    | ;  | 298 | 299 | nested
            y =       | f(          | x      | )    | ;  | 298 | 1   | nested
            y =       | `NOT `      | x      | ``   | ;  | 298 | 1   | nested
            ``        | y =         | x      | ``   | ;  | 299 | 1   | nested
            son = id; | ``          | y = id | .son | .x; | 297 | 1  | nested
            ``        | IF (x)      | y = x; | ` END` | `` | 298 | 1 | nested
            """)
    void depthIsBounded(
            String before, String open, String core, String close, String after, int most, int value, String words)
            throws Exception {
        String deepest = before + open.repeat(most) + core + close.repeat(most) + after;
        String tooDeep = before + open.repeat(FAR_TOO_MANY) + core + close.repeat(FAR_TOO_MANY) + after;
        String function = " FUNCTION f(n) BEGIN FRAME (0); RETURN (n); END";

        assertThat(saidOnASmallStack(program("", "x = 1; " + deepest + " say_int(y);") + function))
                .containsExactly(Integer.toString(value));
        assertThat(failure(program("", tooDeep) + function)).hasMessageContaining(words);
    }

    @Test
    void theNestingOfDeclarationsIsLimited() {
        assertThat(failure(program("GLOBAL " + "STRUCT s ".repeat(FAR_TOO_MANY), "")))
                .hasMessageContaining("nested more than 300 deep");
        assertThat(failure(program("GLOBAL t[] = " + "(".repeat(FAR_TOO_MANY), "")))
                .hasMessageContaining("nested more than 300 deep");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GLOBAL t[max_int];",
                "GLOBAL t[max_int, max_int, max_int];",
                "GLOBAL a[9000000]; b[9000000];",
                "GLOBAL STRUCT a[99999] STRUCT b[99999] c; END END",
                "LOCAL t[1048576];",
                "PRIVATE t[1048576];"
            })
    void dataThatCannotFitIsRefused(String declarations) {
        assertThat(failure(program(declarations, ""))).hasMessageContaining("does not fit");
    }

    @Test
    void aRepetitionIsMeasuredBeforeItIsWritten() {
        assertThat(failure(program("GLOBAL t[] = max_int DUP (max_int DUP (1, 2));", "")))
                .hasMessageContaining("too long");
    }

    @Test
    void theOperandsOfAProgramAreLimited() {
        assertThat(failure(program("", "x=1;".repeat(350_000) + "\nx++;")))
                .hasMessageStartingWith("test.prg:2:1: error: this program has more than 700000 operands");
    }

    @Test
    @Timeout(10)
    void aLongLiteralThatFitsNoStringIsRefusedQuickly() {
        String strings = IntStream.range(0, 20_000)
                .mapToObj(i -> "STRING s" + i + " = c;")
                .collect(Collectors.joining());

        assertThat(failure(program("CONST c = '" + "a".repeat(500_000) + "'; GLOBAL " + strings, "")))
                .hasMessageContaining("the string holds 256");
    }

    @Test
    void aRoutineHasAtMost200Parameters() {
        assertThat(Sources.said(withParameters(200))).containsExactly("199");
        assertThat(failure(withParameters(201))).hasMessageContaining("at most 200 parameters");
    }

    @Test
    void theSizeOfASourceIsLimited() {
        String small = program("", "say(\"fits\");");
        String largest = small + " ".repeat(SourceFile.MAX_LENGTH - small.length());

        assertThat(Sources.said(largest)).containsExactly("fits");
        assertThat(failure(largest + " ")).hasMessageContaining("at most 4194304 characters");
    }

    private static String withParameters(int count) {
        String numbers = IntStream.range(0, count).mapToObj(Integer::toString).collect(Collectors.joining(","));
        return program("", "p(" + numbers + ");") + " PROCESS p(a" + numbers.replace(",", ",a")
                + ") BEGIN say_int(a199); END";
    }

    private static List<String> saidOnASmallStack(String source) throws Exception {
        FutureTask<List<String>> run = new FutureTask<>(() -> Sources.said(source));
        new Thread(null, run, "small stack", STACK_BYTES).start();
        return run.get();
    }
}
