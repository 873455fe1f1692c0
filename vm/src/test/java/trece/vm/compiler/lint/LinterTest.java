package trece.vm.compiler.lint;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vm.Cartridge;
import trece.vm.compiler.CompileFlags;
import trece.vm.compiler.FrontEnd;
import trece.vm.compiler.SourceAnalysis;
import trece.vm.compiler.Sources;
import trece.vm.compiler.source.IncludeResolver;
import trece.vm.compiler.source.SourceFile;
import trece.vm.core.hook.ImportResolver;

class LinterTest {
    private static List<String> warnings(String source) {
        SourceAnalysis analysis = FrontEnd.analyseForTools(
                SourceFile.of("test.prg", source),
                IncludeResolver.NONE,
                CompileFlags.DEFAULT,
                Cartridge.builtins(),
                ImportResolver.NONE);
        assertThat(analysis.errors()).isEmpty();
        return Linter.warnings(analysis, "there.fpg"::equals).stream()
                .map(warning -> warning.render(analysis.source()))
                .toList();
    }

    @Test
    void aWarningShowsItsPositionAFixAndItsKind() {
        assertThat(warnings("PROGRAM p; GLOBAL score;\nBEGIN write_int(0, 0, 0, 0, score); END"))
                .containsExactly("""
                        test.prg:2:29: warning: write_int takes the address of a variable, and this is a value [missing-offset]
                        BEGIN write_int(0, 0, 0, 0, score); END
                                                    ^^^^^
                            help: write OFFSET score""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            GLOBAL lives = 3; | lives--; IF (lives) END                   | write lives <> 0
            GLOBAL lives = 3; | WHILE (x > 0 AND NOT lives) lives -= 1; END | [even-condition]
            GLOBAL n;         | n = 10; REPEAT UNTIL (n)                  | [even-condition]
            GLOBAL n = 3;     | n = n - 1; IF (n) END                     | [even-condition]
            ""                | write_int(0, 0, 0, 0, '1');               | call write
            GLOBAL a; b; c;   | save('f', OFFSET a, 2);                   | the global c is never used
            GLOBAL n = 3;     | WHILE (n--) END                           | [even-condition]
            GLOBAL n, kept;   | kept = n; n++; n = kept; IF (n) END       | [even-condition]
            GLOBAL STRING s;  | IF (strlen(s)) END                        | [even-condition]
            ""                | IF (scan_code) END                        | [even-condition]
            ""                | IF (x % 3) END                            | [even-condition]
            ""                | IF (flags & 4) END                        | write (flags & 4) <> 0
            GLOBAL STRING s;  | SWITCH (s[0]) CASE '#': END END           | write CASE char('#')
            GLOBAL STRING s;  | SWITCH (s) CASE 'yes': END END            | IF (s == 'yes')
            CONST wall = '#'; GLOBAL BYTE b; | SWITCH (b) CASE wall: END END | [string-case]
            ""                | write(0, 0, 0, 0, itoa(x));               | [temporary-string]
            ""                | write(0, 0, 0, 0, ('x: ' + itoa(x)));     | [temporary-string]
            ""                | write_int(0, 0, 0, 0, x + 1);             | store it in a variable
            GLOBAL n;         | n = n + 1; write_int(0, 0, 0, 0, n);      | write OFFSET n
            GLOBAL t[9];      | t[10] = 1;                                | from 0 to 9
            GLOBAL t[9, 2];   | t[9, 2 + 1] = 1;                          | the index 3
            ""                | scroll[-1].z = 1;                         | [index-range]
            ""                | RETURN; x++; y++;                         | [unreachable]
            ""                | LOOP FRAME; END x++;                      | has no BREAK
            ""                | LOOP IF (x > 0) BREAK; ELSE CONTINUE; END x++; END | [unreachable]
            ""                | load_fpg('there.fpg'); load_map('gone.map'); | no file gone.map
            CONST f = 'gone.fnt'; | load_fnt(f);                          | no file gone.fnt
            CONST c = 1;      | ""                                        | the constant c is never used
            GLOBAL g;         | ""                                        | the global g is never used
            LOCAL l;          | ""                                        | the local l is never used
            PRIVATE v;        | ""                                        | the private v is never used
            ""                | END PROCESS idle(unused) BEGIN            | the process idle is never used
            """)
    void eachTrapGetsOneWarning(String declarations, String statements, String words) {
        assertThat(warnings(Sources.program(declarations, statements)))
                .singleElement()
                .asString()
                .contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            GLOBAL n, kept;   | kept = son; n++; n = kept; IF (n) END
            GLOBAL on;        | on = true; on = NOT on; IF (on) END
            GLOBAL other;     | other = 2; other = get_id(TYPE test); IF (other) END
            GLOBAL turn = 2;  | turn = 1; IF (turn) END
            GLOBAL a; b;      | load('f', OFFSET a);
            GLOBAL n;         | n++; IF (n & 1) END IF (n % 2) END IF (n > 0) END
            ""                | IF (key(_a) OR father AND NOT fading) END
            CONST yes = 'y'; GLOBAL p; | p = yes; SWITCH (p) CASE yes: END CASE char('n'): END END
            GLOBAL STRING s;  | s = itoa(x); write(0, 0, 0, 0, s); write(0, 0, 0, 0, 'hi'); say(itoa(x));
            GLOBAL p;         | p = &x; write_int(0, 0, 0, 0, p + 1); write_int(0, 0, 0, 0, OFFSET x);
            ""                | show(&x); END PROCESS show(p) BEGIN write_int(0, 0, 0, 0, p);
            GLOBAL t[9]; STRING s[3]; POINTER p; | t[9] = s[4] + p[100];
            ""                | LOOP IF (x > 0) BREAK; END END WHILE (x > 0) RETURN; END x++;
            ""                | SWITCH (x) CASE 1: RETURN; END END CLONE RETURN; END x++;
            ""                | save_map(0, 1, 'made.map'); load_map('MADE.MAP');
            GLOBAL STRUCT s spare; used; END | s.used = 1;
            """)
    void correctCodeGetsNone(String declarations, String statements) {
        assertThat(warnings(Sources.program(declarations, statements))).isEmpty();
    }

    @Test
    void aCommentSilencesItsLine() {
        assertThat(warnings("PROGRAM p; GLOBAL spare; // nowarn\nother; BEGIN END"))
                .singleElement()
                .asString()
                .contains("other is never used");
    }
}
