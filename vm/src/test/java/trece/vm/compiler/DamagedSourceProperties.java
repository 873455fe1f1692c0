package trece.vm.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import trece.vm.Cartridge;
import trece.vm.compiler.jvm.CodegenMode;
import trece.vm.compiler.lint.Linter;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.IncludeResolver;
import trece.vm.compiler.source.SourceFile;
import trece.vm.core.hook.ImportResolver;

/** Whatever the source, it compiles or is refused with a message that names the file and a line of it. */
class DamagedSourceProperties {
    private static final String SOURCE = """
            COMPILER_OPTIONS _max_process = 9 ;
            PROGRAM all ;
            CONST n = 2 , hi = "hi" ;
            GLOBAL t [ ] = n DUP ( 1 , , hi ) , 4 ; BYTE b [ 3 , 1 ] = "ab" , 7 ; WORD w , POINTER wp ;
                STRUCT r [ n ] f = 1 ; STRING s [ 5 ] ; STRUCT in [ 1 ] BYTE g ; END STRUCT POINTER r next ; END
                    = 2 ( 3 , "x" , 4 , 5 , & t ) ;
            LOCAL STRING name = hi ;
            PRIVATE i ;
            BEGIN /* comment */
                FROM i = 0 TO SIZEOF ( t ) STEP 2 ; t [ i ] += f ( i , name ) ; CONTINUE ; END
                FOR ( i = 0 ; i < 3 ; i ++ ) r [ i ] . next . s = name + "!" - 1 ; END
                SWITCH ( TYPE f ) CASE 1 .. 2 , 3 : FRAME ( 50 ) ; END DEFAULT : CLONE RETURN ; END END END
                REPEAT b [ 1 , 0 ] = name ; son . name [ 2 ] -- ; UNTIL ( NOT [ & w ] / 2 )
                WHILE ( name <> hi ) IF ( * wp ) BREAK ; ELSE qsort ( r , s , 0 ) ; END END
            END
            FUNCTION f ( x , STRING text ) PRIVATE STRING text ; BEGIN RETURN ( text [ x ] % ID ) ; END
            """;
    private static final List<String> TOKENS = List.of(SOURCE.split(" +", -1));

    @Example
    void theUndamagedSourceCompiles() throws CompileException {
        assertThat(Sources.analyse(SOURCE).program().routines()).hasSize(2);
    }

    @Property(tries = 150, seed = "13")
    void truncated(@ForAll @IntRange(max = 1000) int thousandths) {
        compilesOrIsRefused(SourceFile.of("bad.prg", SOURCE.substring(0, SOURCE.length() * thousandths / 1000)));
    }

    @Property(tries = 600, seed = "13")
    void withTokensDroppedAddedOrChanged(@ForAll Random random) {
        List<String> tokens = new ArrayList<>(TOKENS);
        for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
            int at = random.nextInt(tokens.size());
            String other = TOKENS.get(random.nextInt(TOKENS.size()));
            tokens.set(at, List.of("", other, other + " " + tokens.get(at)).get(random.nextInt(3)));
        }
        compilesOrIsRefused(SourceFile.of("bad.prg", String.join(" ", tokens)));
    }

    @Property(tries = 150, seed = "13")
    void randomBytes(@ForAll byte[] bytes) {
        compilesOrIsRefused(SourceFile.of("bad.prg", bytes));
    }

    /** The analysis for editors, which continues after any error, must not fail either. */
    private static void compilesOrIsRefused(SourceFile source) {
        SourceAnalysis analysis = FrontEnd.analyseForTools(
                source, IncludeResolver.NONE, CompileFlags.DEFAULT, Cartridge.builtins(), ImportResolver.NONE);
        Linter.warnings(analysis, name -> false)
                .forEach(
                        warning -> assertThat(warning.render(analysis.source())).startsWith("bad.prg:"));
        try {
            Cartridge.compile(source, new CompileFlags(true, false), ImportResolver.NONE)
                    .code(CodegenMode.OPTIMISED);
        } catch (CompileException e) {
            assertThat(e.firstLine()).isBetween(1, source.lineCount());
            assertThat(e).hasMessageStartingWith("bad.prg:" + e.firstLine() + ":");
        }
    }
}
