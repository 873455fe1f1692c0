package trece.vm.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static trece.vm.compiler.Sources.program;
import static trece.vm.compiler.Sources.said;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import trece.vm.Cartridge;
import trece.vm.TestRig;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.IncludeResolver;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.SourceFile;
import trece.vm.core.hook.ExternalFunction;
import trece.vm.core.hook.ImportResolver;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.Local;

/** The rules that transcripts from DIV cannot show, mostly because DIV gets them wrong. */
class LanguageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            GLOBAL STRING s = "a";                                   | say_int(s == "a" OR 0);        | 1
            GLOBAL STRUCT a t[2]=5,6,7; END STRUCT b BYTE n = 2; END | say_int(a.t[b.n]);             | 7
            PRIVATE STRUCT a STRING POINTER p = "hey"; END           | say_int(a.p[1]);               | 101
            GLOBAL STRUCT a STRING s = "kept"; n; END = , 4;         | say(a.s + itoa(a.n));          | kept4
            CONST n = 2; GLOBAL STRUCT a t[n] = 1, n, 3; END         | say_int(a.t[1]);               | 2
            GLOBAL t[3] = 1, 2, 3; p = &t[2];                        | say_int(*p);                   | 3
            LOCAL STRUCT r t[1] = 8, 9; END PRIVATE i = 1;           | say_int(id.r.t[i]);            | 9
            GLOBAL WORD w[1] = 1, 1;                                 | say_int([&w[0]]);              | 65537
            GLOBAL sin = 4;                                          | say_int(sin);                  | 4
            GLOBAL STRUCT a[1] BYTE b = 7; n = 8; END = , ;          | say_int(a.b * 10 + a.n);       | 8
            GLOBAL STRUCT a[1] n = 1; m = 2; END = 2 DUP (5, );      | say_int(a[1].n * 10 + a[1].m); | 52
            GLOBAL AÑO = 3;                                          | say_int(áño);                  | 3
            """)
    void printsTheExpectedOutput(String declarations, String statements, String expected) {
        assertThat(said(program(declarations, statements))).containsExactly(expected);
    }

    @Test
    void aProcessHidesADiv2BuiltInInTheWholeSource() {
        String source = program("", "say_int(sin(1, sin(2, 3)));") + " FUNCTION sin(a, b) BEGIN RETURN (a + b); END";

        assertThat(said(source)).containsExactly("6");
    }

    @Test
    void namesAfterARepeatedParameterArePlainInts() {
        String source = program("", "p(1);") + " PROCESS p(BYTE a) PRIVATE BYTE a, b; BEGIN say_int(b = 300); END";

        assertThat(said(source)).containsExactly("300");
    }

    @Test
    void div1ReadsAnImportAfterTheLocals() {
        SourceFile source = SourceFile.of("old.prg", "PROGRAM old; LOCAL a; IMPORT 'm.dll'; PRIVATE b; BEGIN END");

        assertThatThrownBy(() -> Cartridge.compile(source, new CompileFlags(false, true), ImportResolver.NONE))
                .hasMessageContaining("cannot import m.dll")
                .hasMessageNotContaining("expected");
    }

    @Test
    void div1LetsAConditionAssign() {
        Cartridge cartridge = TestRig.compile(program("", "IF (x = 3) say_int(x); END"), new CompileFlags(false, true));

        assertThat(TestRig.boot(cartridge).run(2).said()).containsExactly("3");
    }

    @Test
    void predefinedAddressesMatchTheConstantsThatDevicesUse() throws CompileException {
        AnalysedProgram analysis = Sources.analyse(program("", ""));

        assertThat(offsets(analysis.symbols().globals()))
                .containsEntry("mouse", Global.MOUSE.div2Address())
                .containsEntry("fileinfo", Global.FILEINFO.div2Address())
                .containsEntry("timer", Global.TIMER.div2Address())
                .containsEntry("unit_size", Global.UNIT_SIZE.div2Address());
        assertThat(offsets(analysis.symbols().locals())).containsEntry("radius", Local.RADIUS);
        assertThat(analysis.program().locals().length()).isEqualTo(Local.COUNT);
    }

    @Test
    void addressesAndTypesAreFrozenAndIgnoreOtherModules() throws CompileException {
        String source = program("GLOBAL s = \"text\"; a = TYPE p; b = TYPE door;", "") + " PROCESS p() BEGIN END";
        Program alone = withModule(source, List.of("door"));
        Program crowded = withModule(source, List.of("lift", "door", "p"));

        assertThat(alone.data().toArray()).containsSequence(0x74786574, 0, 7000, 0x20000002, 0x405E475C);
        assertThat(crowded.data().toArray()).isEqualTo(alone.data().toArray());
    }

    @Test
    void anEntityClassMayBeNamedLikeABuiltIn() throws CompileException {
        Program program = withModule(program("GLOBAL kind = TYPE key;", ""), List.of("key"));

        assertThat(program.data().toArray()).contains(program.entityTypes().get("key"));
    }

    @Test
    void aProgramsOwnNameHidesAModulesFunction() throws CompileException {
        Program program = withModule(program("", "add(1);") + " PROCESS add(n) BEGIN END", List.of());

        assertThat(program.routines().get(0).body().toString()).contains("Call[routine=1");
        assertThat(withModule(program("", "add(1, 2);"), List.of())
                        .routines()
                        .get(0)
                        .body()
                        .toString())
                .contains("ExternalCall[");
    }

    private static Program withModule(String source, List<String> entities) throws CompileException {
        ImportResolver imports = new ImportResolver() {
            @Override
            public Offer preloaded() {
                return new Offer(List.of(new ExternalFunction("sums", "Add", 2)), entities);
            }

            @Override
            public Offer resolve(String name) {
                return Offer.NOTHING;
            }

            @Override
            public List<ExternalFunction> functionsInOrder(String name) {
                return List.of();
            }
        };
        return FrontEnd.analyse(
                        ProgramSource.of(SourceFile.of("test.prg", source)),
                        IncludeResolver.NONE,
                        CompileFlags.DEFAULT,
                        Cartridge.builtins(),
                        imports)
                .program();
    }

    private static Map<String, Integer> offsets(List<Variable> variables) {
        return variables.stream().collect(Collectors.toMap(Variable::name, Variable::offset));
    }
}
