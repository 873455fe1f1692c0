package trece.tests.compiled;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trece.app.run.CartridgeLoadException;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;
import trece.loader.image.ModuleException;
import trece.loader.source.StockModule;
import trece.roms.StockModules;
import trece.testing.TestConsole;
import trece.tests.Trece;
import trece.vm.Cartridge;
import trece.vm.compiler.jvm.CodegenMode;

/** What the conformance cases cannot show: refusals, limits, strict checks and messages. */
class CompiledCodeTest {
    private static final Path CASES = Path.of("conformance-compiled");
    private static final String SAY_INT = " builtin 167 drop ";

    @TempDir
    Path folder;

    private Path write(byte[] exe) throws IOException {
        return Files.write(folder.resolve("GAME.EXE"), exe);
    }

    private Trece run(byte[] exe, String... flags) throws IOException {
        Stream<Object> call = Stream.of("run", write(exe), "--headless", "--transcript", "-", "--frames", 5);
        return Trece.call(Stream.concat(call, Stream.of(flags)).toArray());
    }

    private void assertRefused(byte[] exe, String problem) throws IOException {
        Trece call = run(exe);
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.output())
                .contains("GAME.EXE", problem, "compile-error 0")
                .hasLineCount(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            127                                                  | GAME.EXE@1605: error: this compiled DIV program cannot be run: DIV has no opcode 127
            builtin 168 drop                                     | no built-in number 168
            57 0 drop                                            | imported function number 0
            call 1600 drop                                       | where no process starts
            jump 1602                                            | no instruction of this routine
            jump 1606                                            | no instruction of this routine
            add                                                  | more values than the stack holds
            push 1 frame drop                                    | a value left on the stack
            push 1 unless @a push 2 a: drop                      | depends on the path
            push 1 push 1 case @a a: frame                       | a value left on the stack
            a: push 1 push 1 case @a drop                        | may go backwards
            a: 54 @a                                             | may go backwards
            push 1 unless @in top: frame in: frame jump @top     | into the middle of a loop
            push 1 96 drop frame                                 | no character is stored
            return type 2                                        | the type 2 is taken
            return type 4 arity 1                                | stores 0 of its 1 arguments
            return type 4 arity 0 push 26 own parameter          | parameter is out of place
            return type 4 arity 1 jump @a a: push 9 parameter    | jump is out of place
            return type 4 arity 1 id push 9 parameter            | computed and never used
            return type 4 arity 201                              | cannot take 201 arguments
            return type 4 arity 0 52 9                           | do not fit the size in the header
            return type 4 arity 0 privates 5                     | end outside the code
            frame type 4                                         | does not end with a return
            """)
    void codeOfTheWrongShapeIsRefusedByAddress(String body, String problem) throws IOException {
        assertRefused(ExeAssembler.main(body), problem);
    }

    @Test
    void aHeaderCannotAskForMoreMemoryThanTheLimit() throws IOException {
        int[] image = Arrays.copyOf(ExeAssembler.image(ExeAssembler.main("")), (1 << 23) + 1);
        image[8] = image.length;
        image[2] = image[8] - image[6];
        assertRefused(ExeAssembler.file(image), "limit of 32 MB");
    }

    @Test
    void expressionsNestUpToTheLimit() throws IOException {
        assertThat(run(ExeAssembler.main("push 1597 " + "load ".repeat(990) + SAY_INT))
                        .output())
                .contains("say 0");
        assertRefused(ExeAssembler.main("push 1597 " + "load ".repeat(1001) + SAY_INT), "more than 1000 deep");
    }

    @Test
    void loopsNestUpToTheLimit() throws IOException {
        assertThat(run(nestedLoops(300)).output()).contains("say 7");
        assertRefused(nestedLoops(301), "more than 300 deep");
    }

    private static byte[] nestedLoops(int depth) {
        String code = "push 7" + SAY_INT;
        for (int i = 0; i < depth; i++) {
            code = "l" + i + ": push 0 drop " + code + " push 1 unless @l" + i;
        }
        return ExeAssembler.main(code);
    }

    @ParameterizedTest
    @CsvSource({"push 3 check_index 2, 140", "push 4 58, 141", "push 0 126, 165"})
    void checksAreMadeOnlyUnderStrict(String check, int error) throws IOException {
        byte[] exe = ExeAssembler.main(check + SAY_INT);
        assertThat(run(exe).status()).isZero();
        assertThat(run(exe, "--strict").output().lines()).contains("error " + error);
    }

    @Test
    void anOffsetOutsideTheRecordIsCheckedAsAnyAddress() throws IOException {
        assertThat(run(ExeAssembler.main("push 2000000000 own push 1 store drop"))
                        .output()
                        .lines())
                .contains("error 201");
    }

    @Test
    void aRuntimeErrorShowsTheStatementAndTheAddressOfEachCaller() throws IOException {
        Trece call = run(ExeAssembler.main("""
                push 5 call @p drop return
                p: type -40 arity 1 push 26 own parameter
                push 1598 push 26 own load push 9 load push 160 sub div store drop"""));
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.output().replace(folder + folder.getFileSystem().getSeparator(), ""))
                .contains("GAME.EXE@1619: error 145")
                .contains("1619      global[1598] = x / (mouse.x - 160);")
                .containsPattern("in process_1611 \\(id \\d+\\) at GAME.EXE@1619")
                .containsPattern("called by main \\(id \\d+\\) at GAME.EXE@1605");
    }

    @Test
    void aMissingImportIsError4() throws IOException {
        Trece call = run(Files.readAllBytes(CASES.resolve("imports/imports.exe")));
        assertThat(call.status()).isEqualTo(1);
        assertThat(call.output()).contains("cannot import dll\\sums.dll").endsWith("error 4\n");
    }

    @Test
    void aModuleThatIsAlsoAskedForByNameKeepsItsNumbers() {
        Path imports = CASES.resolve("imports");
        try (TestConsole console = TestConsole.of(imports.resolve("imports.exe"))
                .module(imports.resolve("Tally.java").toString())
                .boot()) {
            assertThat(console.runToEnd(5).said()).containsExactly("42", "124", "0", "7", "8");
        }
    }

    /** The orders are those in which the original DLLs offer their functions. */
    @ParameterizedTest
    @CsvSource({
        "HUD, set_mem_free set_mem_total toggle show hide reset_fps",
        "KD3D, load draw setcolor",
        "KD3DT, load settex draw setcolor uvmode uvswap",
        "WIPE, start advance stop",
        "SAVESTAT, save load"
    })
    void aStockModuleNumbersItsFunctionsAsTheDllThatItStandsInFor(String name, String order) throws ModuleException {
        StockModule stock = StockModules.ALL.stream()
                .filter(module -> module.name().equals(name))
                .findFirst()
                .orElseThrow();
        assertThat(stock.image().functionsInOrder())
                .extracting(function -> function.name().split("_", 2)[1])
                .containsExactly(order.split(" "));
    }

    /** HotSpot inlines by size, and an access that the optimiser cannot see through takes several times the bytes. */
    @ParameterizedTest
    @ValueSource(strings = {"calls", "compute", "shooter", "swarm-1000"})
    void aCompiledBenchmarkBecomesNoMoreBytecodeThanItsSource(String name) throws CartridgeLoadException {
        assertThat(bytecodeSize("bench/" + name + ".exe")).isLessThan(bytecodeSize("bench/" + name + ".prg") * 1.05);
    }

    private static double bytecodeSize(String program) throws CartridgeLoadException {
        try (CartridgeFiles cart = CartridgeFiles.open(program)) {
            Cartridge cartridge = LoadedCartridge.load(
                            cart, RunRequest.builder(program).build())
                    .cartridge();
            return cartridge.code(CodegenMode.OPTIMISED).classFiles().get(0).length;
        }
    }

    @Test
    void disassemblePrintsStatementsWithNames() {
        assertThat(Trece.succeeds("disassemble", CASES.resolve("shipped/zip.zip")))
                .contains(
                        "load_fpg(\"game\\shapes.fpg\");",
                        "PROCESS process_",
                        "(graph, x, private[44])",
                        "angle += 9000;");
        assertThat(Trece.succeeds("disassemble", CASES.resolve("code/key-wait.exe")))
                .containsPattern("UNLESS \\(key\\(_\\w+\\)\\) GOTO");
        assertThat(Trece.succeeds("disassemble", CASES.resolve("memory/types.exe")))
                .contains("collision(TYPE process_");
        assertThat(Trece.succeeds("disassemble", CASES.resolve("div1/locals.exe")))
                .contains("say_int(global[255].reserved.status);", "local[41] = father.local[39];");
    }

    @Test
    void theInstructionsAreListedWithoutTheModules() throws IOException {
        Path game = write(Files.readAllBytes(CASES.resolve("imports/imports.exe")));
        assertThat(Trece.succeeds("disassemble", game, "--instructions")
                        .replaceAll(" +", " ")
                        .lines())
                .containsSequence(
                        " 1616 push 40", " 1616 push 2", " 1619 external 2", " 1621 builtin say_int", " 1621 drop");
    }

    @Test
    void theNamesInADisassemblyAreThoseOfTheDebugger() {
        try (TestConsole console = TestConsole.boot(CASES.resolve("div1/globals.exe"))) {
            console.runFrames(2);
            assertThat(console.global("global[255]")).isEqualTo(77);
            assertThat(console.global("scroll[0].z")).isEqualTo(400);
            assertThat(console.global("draw_z")).isEqualTo(-255);
            assertThat(console.local(console.processes("main").get(0), "size")).isEqualTo(100);
        }
    }

    @Test
    void aStateIsRefusedByAnotherProgramButNotByARenamedOne() throws IOException {
        String counts = "a: push 1597 39 drop frame jump @a";
        Path state = folder.resolve("one.state");
        assertThat(run(ExeAssembler.main(counts), "--div1", "--save-state", "3=" + state)
                        .status())
                .isZero();
        Path renamed = Files.move(folder.resolve("GAME.EXE"), folder.resolve("OTHER.EXE"));
        try (TestConsole console = TestConsole.boot(renamed)) {
            assertThat(console.loadState(Files.readAllBytes(state)).runFrames(1).global("global[1597]"))
                    .isEqualTo(3);
        }
        int[] otherData = ExeAssembler.image(ExeAssembler.main(counts));
        otherData[ExeAssembler.GLOBALS + 1] = 1;
        assertThat(run(ExeAssembler.file(otherData), "--load-state", state.toString())
                        .output())
                .contains("has changed since it was saved");
    }

    @Test
    void aNameThatAnEarlierRunSavedIsNotTakenFromThePackfile() {
        Path game = CASES.resolve("packfile/written-over.exe");
        List<String> widths = List.of();
        for (int run = 0; run < 2; run++) {
            try (TestConsole console =
                    TestConsole.of(game).saves(folder).ignoreErrors().boot()) {
                widths = console.runToEnd(5).said().subList(0, 2);
                assertThat(widths.get(0).equals("7")).isEqualTo(run == 1);
            }
        }
        assertThat(widths).containsExactly("7", "7");
    }
}
