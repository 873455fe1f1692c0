package trece.vm.devices.operator;

import static org.assertj.core.api.Assertions.assertThat;
import static trece.vm.compiler.Sources.program;
import static trece.vm.compiler.Sources.said;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vm.TestRig;
import trece.vm.compiler.CompileFlags;

class OperatorBuiltinsTest {
    private static final String DATA = """
            GLOBAL t[2]; grid[1, 1]; BYTE b[2]; STRING s[2]; STRING long[2000]; POINTER p;
                STRUCT r f; STRING name; END STRUCT POINTER r q;
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x = t[3];                          | 140 | _no_range_check
            x = -1; b[x] = 1;                  | 140 | _no_range_check
            x = grid[2, 0];                    | 140 | _no_check
            x = s[3];                          | 140 | _no_range_check
            x = son.x;                         | 141 | _no_id_check
            x = p[1];                          | 165 | _no_null_check
            x = q.f;                           | 165 | _no_null_check
            s = "four";                        | 140 |
            s = "two"; s += "!";               | 140 |
            s -= -4;                           | 140 |
            long -= -1027; x = long + "!";     | 140 |
            q = &t; q.name = "";               | 164 |
            """)
    void strictStopsWhatDivLetsPass(String statements, int error, String option) {
        String source = program(DATA, statements + " say('passed');");

        assertThat(strict(source).fault().number()).isEqualTo(error);
        assertThat(said(source)).containsExactly("passed");
        String lenient = "COMPILER_OPTIONS " + (option == null ? "_ignore_errors" : option) + "; " + source;
        assertThat(strict(lenient).said()).containsExactly("passed");
    }

    @Test
    void strictPassesWhatIsInBounds() {
        String statements = "x = 2; t[x] = father.x; p = &t; p[2] = 1; s = 'a'; s += 'b'; s++; say(s + t[x] + '.');";

        assertThat(strict(program(DATA, statements)).said()).containsExactly("ab \u0001.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            long -= -1000; x = long + long;     | 1027
            x = "a" - min_int;                  | 1025
            x = "a" - max_int;                  | 0
            long -= -1027; x = long - 1;        | 1026
            long -= -1028; x = long - 1;        | 0
            x = 0 + "lost";                     | 0
            long = "ab"; long += long; x = long; | 4
            """)
    void aResultHasItsLength(String statements, String length) {
        assertThat(said(program(DATA, statements + " say_int(strlen(x));"))).containsExactly(length);
    }

    @ParameterizedTest
    @CsvSource({"s -= min_int;", "s = -5;", "x = s < max_int;"})
    void aTextOutsideMemoryIsAnError(String statements) {
        assertThat(TestRig.boot(program(DATA, statements)).run(2).fault().number())
                .isEqualTo(201);
    }

    private static TestRig strict(String source) {
        return TestRig.boot(TestRig.compile(source, new CompileFlags(true, false)))
                .run(2);
    }
}
