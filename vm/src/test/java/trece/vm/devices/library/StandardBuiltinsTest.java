package trece.vm.devices.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vm.TestRig;

/** Edge cases that the conformance cases leave out, because those must also run on DIV 2. */
class StandardBuiltinsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "pow(3, max_int)                            | -1431655765",
                "near_angle(min_int, 0, 0)                  | -83648",
                "near_angle(540000, 0, 1)                   | 179999",
                "near_angle(-540000, 0, 1)                  | -179999",
                "near_angle(5, 9, min_int)                  | 9",
                "strlen(itoa(min_int))                      | 11",
                "calculate(itoa(min_int + 1))               | -2147483647",
                "strcmp(strdel(strcpy(s, \"ab\"), 4, -3), \"   \") | 0",
                "strcmp(strcat(strcpy(s, \"ab\"), s), \"abab\")    | 0",
                "save(\"a*\", &n, 1)                        | 0",
                "fopen(\"a\", \"+w\")                       | 0",
                "memory_free()                              | 32768",
                "net_join_game(\"a\", &n, 1)                | -2",
            })
    void anExpressionGives(String expression, String value) {
        assertThat(run("say_int(" + expression + ");").said()).containsExactly(value);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "malloc(max_int);                                 | 100",
                "n = malloc(4); save(\"a\", n, 5);                | 122",
                "n = malloc(4); free(n); encode(n, 1, \"k\");     | 182",
                "unit_size = max_int; save(\"a\", &n, max_int);   | 122",
                "strdel(s, 1000, -1000);                          | 140",
                "fread(&n, 1, fopen(\"a\", \"w\"));               | 127",
                "n = fopen(\"a\", \"w\"); fseek(n, max_int, seek_set); fwrite(&n, 1, n); | 124",
                "ftell(-1);                                       | 170",
                "max_process_time = 1; LOOP fclose(fopen(\"a\", \"w\")); END | 142",
            })
    void aStatementRaises(String statement, int error) {
        assertThat(run(statement).fault().number()).isEqualTo(error);
    }

    @Test
    void aFreedGapIsUsedAgainAndIsZero() {
        assertThat(run("n = malloc(9); malloc(9); *n = 5; free(n); say_int(malloc(9) - n); say_int(*n);")
                        .said())
                .containsExactly("0", "0");
    }

    @Test
    void foldersAreListedInCapitalsAndInOrder() {
        List<String> said = run("""
                save("dat\\b.dat", &n, 1); save("dat\\ñ.dat", &n, 1); save("dat\\a very long name.dat", &n, 1);
                mkdir("dat\\A");
                say_int(get_dirinfo("dat\\*.*", _normal));
                FOR (n = 0; n < get_dirinfo("dat\\*.*", _subdir); n++) say(dirinfo.name[n]); END
                get_fileinfo("dat/a very long name.dat");
                say(fileinfo.fullpath); say(fileinfo.dir); say(fileinfo.name); say(fileinfo.ext);
                say_int(fileinfo.drive); say_int(fileinfo.year * 10000 + fileinfo.month * 100 + fileinfo.day);
                """).said();
        assertThat(String.join("|", said))
                .isEqualTo("2|A|B.DAT|Ñ.DAT|C:\\DAT\\A VERY LONG NAME.DAT|\\DAT\\|A VERY L|.DAT|3|19800000");
    }

    @Test
    void sortingIsStableAndTakesKeysThatWrap() {
        TestRig rig = TestRig.boot("""
                PROGRAM p; GLOBAL STRUCT r[999] k; was; END i; swaps;
                BEGIN
                    FOR (i = 0; i < 1000; i++) r[i].k = rand(0, max_int) * 2; END
                    qsort(r, k, 0);
                    FOR (i = 0; i < 1000; i++) r[i].k = rand(0, 9); r[i].was = i; END
                    qsort(r, k, 1);
                    FOR (i = 1; i < 1000; i++)
                        swaps += (r[i].k * 1000 - r[i].was > r[i - 1].k * 1000 - r[i - 1].was);
                    END
                    say_int(swaps);
                END
                """);
        assertThat(rig.run(2).said()).containsExactly("0");
    }

    @Test
    void aStateHoldsTheRandomGeneratorTheHeapAndOpenFiles() {
        String source = program("""
                n = fopen("log", "w+");
                LOOP
                    x = rand(0, 9999); fwrite(&x, 1, n);
                    fseek(n, 0, seek_set); fread(&y, 1, n); fseek(n, 0, seek_end);
                    say(itoa(x) + " " + itoa(y) + " " + itoa(ftell(n)) + " " + itoa(malloc(3)));
                    FRAME;
                END
                """);
        TestRig first = TestRig.boot(source, folder).run(4);
        TestRig second = TestRig.boot(source, folder.resolve("elsewhere"));
        second.console().restore(first.console().snapshot());
        first.said().clear();
        assertThat(second.run(3).said()).hasSize(3).isEqualTo(first.run(3).said());
    }

    private TestRig run(String statements) {
        return TestRig.boot(program(statements), folder).run(2);
    }

    private static String program(String statements) {
        return "PROGRAM p; GLOBAL n; STRING s[10]; BEGIN " + statements + " END";
    }
}
