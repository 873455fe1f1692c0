package trece.vm.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.vm.compiler.Sources.failure;
import static trece.vm.compiler.Sources.program;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trece.vm.compiler.source.CompileException;

class CompileErrorTest {
    @Test
    void anErrorShowsItsPositionAndASuggestedFix() {
        assertThat(failure("PROGRAM maze;\nBEGIN\n\tz = get_pixel(x);\nEND")).hasMessage("""
                        test.prg:3:6: error: get_pixel takes 2 arguments, but this call has 1
                        \tz = get_pixel(x);
                        \t    ^^^^^^^^^^^^
                            help: write get_pixel(x, y)""");
    }

    /** A tilde is a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            GLOBAL score;            | scroe = 1;                     | 1 | did you mean score?
            ``                       | wirte(0, 0, 0, 0, 0);          | 1 | did you mean write?
            ``                       | mouse.lfet = 1;                | 1 | did you mean left?
            ``                       | IF (x~= 1) END                 | 2 | --div1
            GLOBAL word;             | ``                             | 1 | expected a name to declare
            GLOBAL a;~step;          | ``                             | 2 | step is a keyword
            LOCAL a;~IMPORT "m.dll"; | ``                             | 2 | move IMPORT up
            ~IMPORT "m.dll";         | ``                             | 2 | cannot import m.dll
            ``                       | INT i;                         | 1 | under PRIVATE
            ``                       | x = 1 +~;                      | 2 | expected a value
            ``                       | IF (x +~) END                  | 1 | expected a value
            ``                       | x = (1~;                       | 1 | expected ')'
            ``                       | x = 1 +~&~3;                   | 1 | has an OFFSET
            ``                       | x~+ 1;                         | 1 | does nothing
            ``                       | *x++;                          | 1 | does nothing
            ``                       | x = abs(1,~2~);                | 2 | takes 1 argument
            ``                       | x = abs(~);                    | 1 | takes 1 argument
            ``                       | FROM x = 0~9; END              | 1 | expected TO
            ``                       | FROM~9; END                    | 2 | that FROM counts with
            ``                       | x = father.~;                  | 1 | expected a field
            GLOBAL BYTE a,~          | ``                             | 1 | expected a name to declare
            GLOBAL t[0] =~2 ("a");   | ``                             | 2 | too long
            ``                       | x = nobody +~(1;               | 1 | nobody is not declared
            ``                       | absent();~x = ;                | 2 | expected a value
            ``                       | absent();~nobody = 1;          | 2 | nobody is not declared
            ``                       | x = TYPE a;~x = TYPE a;        | 2 | no process or function named a
            ``                       | x = TYPE a;~a();~a();          | 2 | no process or function named a
            ``                       | x = TYPE scroll;               | 1 | TYPE needs a process
            ``                       | test();                        | 1 | the name of the program
            ``                       | x = 2*/*c*/3;                  | 1 | closes no comment
            ``                       | x = ;~/* /* */                 | 2 | comment is not closed
            ``                       | x[0] = 1;                      | 1 | x is not a table
            ``                       | REPEAT~                        | 2 | UNTIL
            GLOBAL t[1] = 1,~2~,;    | ``                             | 2 | too long
            GLOBAL t[0]~=~"a", "b";  | ``                             | 2 | too long
            GLOBAL t[] = 0 DUP (1);  | ``                             | 1 | 1 or more times
            GLOBAL BYTE b = "A";     | ``                             | 1 | lone BYTE
            GLOBAL WORD w = -1;      | ``                             | 1 | 0..65535
            GLOBAL STRING s = 1;     | ``                             | 1 | starts as a text
            GLOBAL STRING s = "a"+1; | ``                             | 1 | takes no operator
            GLOBAL STRING s;         | s *= 2;                        | 1 | only =, += and -=
            GLOBAL STRING s;         | x = &s[0];                     | 1 | no OFFSET
            GLOBAL POINTER p;        | x = SIZEOF(p);                 | 1 | no SIZEOF
            GLOBAL t[1];             | FROM t = 0 TO 1; END           | 1 | lone INT
            GLOBAL a = 1 +~x;        | ``                             | 1 | must be a constant
            GLOBAL sound;            | ``                             | 1 | already a built-in
            GLOBAL STRUCT s t[]=1;   | ``                             | 1 | expected a value
            """)
    void theFirstErrorIsOnTheLineThatDivReports(String declarations, String statements, int line, String words) {
        CompileException error = failure(program(declarations, statements).replace('~', '\n'));

        assertThat(error).hasMessageContaining(words);
        assertThat(error.firstLine()).isEqualTo(line);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            PROCESS p(BYTE x) BEGIN END                     | x is already a predefined local
            PROCESS p(pi) BEGIN END                         | pi is already a constant
            PROCESS p(x + 1) BEGIN END                      | a parameter is a new name
            PROCESS p(a) PRIVATE a = 1; BEGIN END           | starts as its argument
            PROCESS p(a) PRIVATE BYTE a; BEGIN END          | of another type
            PROCESS p(a) PRIVATE a; a; BEGIN END            | a is already a private
            PROCESS p() PRIVATE p; BEGIN END                | p is already a process
            PROCESS write() BEGIN END                       | already a built-in
            END                                             | an END too many
            """)
    void routinesAreChecked(String routine, String words) {
        assertThat(failure(program("", "") + " " + routine)).hasMessageContaining(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"collision(player)", "get_id(player)", "signal(player, s_kill)"})
    void aBareProcessNameAsATypeSuggestsType(String call) {
        assertThat(Sources.failure("PROGRAM p; BEGIN " + call + "; END PROCESS player() BEGIN END"))
                .hasMessageEndingWith("help: write TYPE player");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"p(a) PRIVATE b BEGIN END", "p(STRUCT POINTER mouse a) PRIVATE STRUCT POINTER mouse a BEGIN END"
            })
    void onlyARepeatedParameterMayLackItsSemicolon(String routine) {
        assertThat(Sources.failure("PROGRAM t; BEGIN END PROCESS " + routine)).hasMessageContaining("expected ';'");
    }

    @Test
    void theEndOfTheFileIsShownAtTheLastToken() {
        assertThat(failure("PROGRAM cut;\nBEGIN\nLOOP FRAME;\n\n\n"))
                .hasMessageStartingWith("test.prg:3:11: error: expected a statement or END, but found the end of the")
                .hasMessageEndingWith("the LOOP on line 3 is still open");
    }

    @Test
    void oneRunReportsSeveralErrorsButNoCascadingOnes() {
        String message = failure("""
                PROGRAM many;
                BEGIN
                    lives = lives + 1;
                    abs();
                    FOR (x = ; x < 3; x++) y = 1; END
                    IF (x > 1 y = 2; END
                END
                PROCESS p() BEGIN
                    y = * ;
                END
                """).getMessage();

        assertThat(linesOfErrors(message)).containsExactly("3", "4", "5", "6", "9");
    }

    @Test
    void theRoutinesAfterABrokenOneAreStillChecked() {
        String message = failure("""
                PROGRAM many;
                BEGIN
                    late(1 2); lost = 1;
                END
                PROCESS broken(a b) BEGIN x = b; END
                PROCESS late(a, b) BEGIN
                    broken(1, 2);
                    nobody = 1;
                    y = * ;
                END
                """).getMessage();

        assertThat(linesOfErrors(message)).containsExactly("3", "5", "8", "9");
    }

    @Test
    void aBrokenDeclarationCausesNoErrorsInTheRoutinesThatUseIt() {
        String source = program("GLOBAL a b;", "") + "\nPROCESS p() BEGIN b = 1; END";

        assertThat(linesOfErrors(failure(source).getMessage())).containsExactly("1");
    }

    @Test
    void onlyTheFirstErrorsAreShown() {
        String message = failure(program("", "abs();\n".repeat(5000))).getMessage();

        assertThat(message).endsWith("only the first 20 errors are shown").hasSizeLessThan(4000);
    }

    @Test
    void aQuotedLineIsTruncatedAndEscaped() {
        String message =
                failure(program("", " ".repeat(9000) + "nobody = '\u001B[2J';")).getMessage();

        assertThat(message).contains("nobody = '␛[2J'").hasSizeLessThan(400);
    }

    private static Stream<String> linesOfErrors(String message) {
        return message.lines().filter(line -> line.contains(": error:")).map(line -> line.split(":", 3)[1]);
    }
}
