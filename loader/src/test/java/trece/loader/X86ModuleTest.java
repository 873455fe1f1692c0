package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static trece.loader.TestDll.RETURN_EAX;
import static trece.loader.TestDll.TAKE_EAX;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import trece.loader.source.StockModule;
import trece.vm.core.state.Snapshot;

/** x86 DLLs in a console, where the conformance cases do not look: messages, limits, shutdown and other modules. */
class X86ModuleTest {
    private static final String IMPORT = "IMPORT \"old.dll\"; ";

    @TempDir
    Path folder;

    private ModuleTestRig with(TestDll dll) {
        return new ModuleTestRig(folder).file("OLD.DLL", dll.bytes());
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s_", "_%s", "W?%s$n(v)v"})
    void everySpellingOfTheExportsIsFound(String spelling) throws Exception {
        TestDll dll = new TestDll().spelling(spelling).function("Twice", 1, TAKE_EAX + "01c0" + RETURN_EAX);
        assertThat(with(dll)
                        .boot(IMPORT + "BEGIN say_int(twice(21)); END")
                        .run(2)
                        .said())
                .containsExactly("42");
    }

    @Test
    void dataBetweenTwoSectionsOfCodeCanBeWritten() throws Exception {
        byte[] file =
                new TestDll().function("one", 0, "b801000000" + RETURN_EAX).bytes();
        // Adds a fourth section, of code, after the variables.
        ByteBuffer.wrap(file)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put(0x46, (byte) 4)
                .putInt(0x1B8, 16)
                .putInt(0x1BC, 0x200000)
                .putInt(0x1D4, 0x20);
        ModuleTestRig rig = new ModuleTestRig(folder).file("OLD.DLL", file);
        assertThat(rig.boot(IMPORT + "BEGIN say_int(one()); END").run(2).said()).containsExactly("1");
    }

    @Test
    void aDllWithoutDivmainIsNoModule() {
        assertThatThrownBy(() -> with(new TestDll().spelling("%s")).boot(IMPORT + "BEGIN END"))
                .hasMessageContaining("OLD.DLL is a Windows DLL, not a module: it exports no divmain");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            90 8b4010         | read address 00000010, where there is no memory (at 00402001)
            90 a2{@bad}       | wrote to address 00402000, which holds code (at 00402001)
            90 ffd0           | called address 00000000, where there is no code (at 00402001)
            90 ffe0           | jumped to address 00000000, where there is no code (at 00402001)
            90 f7f0           | divided by zero (at 00402001)
            90 ec             | used an I/O port, which is not supported (at 00402001)
            b44c cd21         | called DOS function 4Ch, which is not supported (at 00402002)
            90 e8faffffff     | nests its calls too deep (at 00402001)
            c3                | left the stack unbalanced, with 1 too few: it must take 0 and then push one result
            """)
    void aFaultNamesTheFunctionAndTheInstruction(String code, String message) throws Exception {
        ModuleTestRig rig = with(new TestDll().function("bad", 0, code)).boot(IMPORT + "BEGIN bad(); END");
        assertThat(rig.run(2).error(203)).endsWith("OLD, in bad, " + message);
    }

    @Test
    void aFaultWhileLoadingIsError4() throws Exception {
        assertThat(with(new TestDll().divmain("cc")).boot(IMPORT + "BEGIN END").error(4))
                .endsWith(
                        "module OLD, in divmain, ran an instruction that is not supported, with opcode CC (at 0040101C)");
    }

    @Test
    void anIgnoredFaultGivesZeroAndTheNextCallWorks() throws Exception {
        ModuleTestRig rig = with(new TestDll().function("share", 1, TAKE_EAX + "89c1 b864000000 99 f7f9" + RETURN_EAX));
        rig.ignoresErrors = true;
        assertThat(rig.boot(IMPORT + "BEGIN say_int(share(0)); say_int(share(4)); END")
                        .run(2)
                        .said())
                .containsExactly("0", "25");
    }

    @Test
    void aFrameMayRunHalfABillionInstructionsUnlessTheProgramLowersTheLimit() throws Exception {
        TestDll dll = new TestDll().function("count", 1, TAKE_EAX + "90".repeat(48) + "48 75cd" + RETURN_EAX);
        ModuleTestRig rig = with(dll)
                .boot(IMPORT + "BEGIN say_int(count(10000000)); FRAME; max_process_time = 1; count(100000); END");
        assertThat(rig.run(2).said()).containsExactly("0");
        assertThat(rig.run(1).error(203)).contains("OLD, in count, has run too long without a frame", "(at 00402013)");
    }

    @Test
    void callsNestTwoThousandDeep() throws Exception {
        TestDll dll = new TestDll()
                .function("descend", 1, TAKE_EAX + "ba{@down} ffd2" + RETURN_EAX)
                .code("down", "48 7805 e8f8ffffff 40 c3");
        assertThat(with(dll)
                        .boot(IMPORT + "BEGIN say_int(descend(2000)); END")
                        .run(2)
                        .said())
                .containsExactly("2000");
    }

    @Test
    void aConsoleArrayHasAMarginOf64Kilobytes() throws Exception {
        TestDll dll = new TestDll()
                .divmain("b8{buffer} ffd6 a3{#2}")
                .function("poke", 1, TAKE_EAX + "8b15{#2} 8b12 c6040207 0fb60402" + RETURN_EAX);
        ModuleTestRig rig = with(dll).boot(IMPORT + """
                BEGIN say_int(poke(63999)); say_int(poke(-65536)); say_int(poke(64000 + 65535)); FRAME; poke(64000 + 65536); END""");
        assertThat(rig.run(2).said()).containsExactly("7", "0", "0");
        assertThat(rig.run(1).error(203)).contains("where there is no memory");
    }

    @Test
    void entryPointsOfBothKindsRunInTheOrderOfLoading() throws Exception {
        TestDll dll = new TestDll()
                .divmain("b8{buffer} ffd6 a3{#2} b8{post_process_buffer} ba{@double} ffd7")
                .code("double", "a1{#2} 8b00 d020 c3");
        String adds =
                "@DivImport static byte[] buffer; @DivExport static void post_process_buffer() { buffer[0] += %d; }";
        ModuleTestRig rig = with(dll)
                .module("First", adds.formatted(3))
                .file("Last.java", ModuleTestRig.source("Last", adds.formatted(1)));
        assertThat(rig.boot(IMPORT + "IMPORT \"last.dll\"; BEGIN LOOP FRAME; END END")
                        .run(2)
                        .pixel(0, 0))
                .isEqualTo(7);
    }

    @Test
    void aStreamSurvivesAStateAndIsWrittenAfterTheLastDivend() throws Exception {
        // Appends the byte in CL to the stream's buffer, and marks it dirty.
        String put = " a1{#2} 8b10 880a ff00 ff4004 80480d10";
        TestDll dll = new TestDll()
                .divmain("b8{div_fopen} ffd6 89c1 b8{log.txt} ba{wb} ffd1 a3{#2}")
                .function("log", 1, TAKE_EAX + "89c1" + put + RETURN_EAX)
                .code("divend", "b121" + put + " c3");
        ModuleTestRig rig = with(dll)
                .boot(IMPORT + "BEGIN log(65); FRAME; FRAME; log(66); LOOP FRAME; END END")
                .run(2);
        Snapshot state = rig.console.snapshot();
        rig.reboot().console.restore(state);
        rig.run(3).console.close();
        assertThat(folder.resolve("saves/log.txt")).hasContent("AB!");
    }

    /** A state leaves out the part of the heap that was never used, but a stray write is a use. */
    @ParameterizedTest
    @ValueSource(strings = {"c60007", "c70007000000", "89c7 b807000000 b901000000 f3ab"})
    void aStateHoldsWhatWasWrittenFarBeyondTheLastBlock(String write) throws Exception {
        TestDll dll = new TestDll()
                .divmain("b8{div_malloc} ffd6 89c1 b801000000 ffd1 0500000001 a3{#2}")
                .function("poke", 0, "a1{#2}" + write + RETURN_EAX)
                .function("peek", 0, "a1{#2} 8b00" + RETURN_EAX);
        ModuleTestRig rig = with(dll)
                .boot(IMPORT + "BEGIN poke(); FRAME; say_int(peek()); END")
                .run(2);
        Snapshot state = rig.console.snapshot();
        rig.reboot().console.restore(state);
        assertThat(rig.run(1).said()).containsExactly("7");
    }

    @Test
    void servicesGivenRandomArgumentsOnlySucceedFailOrFault() throws Exception {
        List<String> services =
                List.of("div_rand", "div_text_out", "div_malloc", "div_free", "div_fopen", "div_fclose");
        StringBuilder imports = new StringBuilder("b8{mem} ffd6 a3{#2}");
        for (int i = 0; i < services.size(); i++) {
            imports.append(" b8{%s} ffd6 a3{#%d}".formatted(services.get(i), 3 + i));
        }
        // Takes EAX, EDX, EBX and ECX, and a last argument in ESI and EDI.
        String take =
                TAKE_EAX + "89c6 89c7" + TAKE_EAX + "89c1" + TAKE_EAX + "89c3" + TAKE_EAX + "50" + TAKE_EAX + "5a";
        TestDll dll = new TestDll()
                .divmain(imports.toString())
                .function("bytes_of", 1, TAKE_EAX + "c1e002 0305{#2}" + RETURN_EAX)
                .function("service", 5, take + "ff14b5{#3}" + RETURN_EAX)
                .function("dos", 5, take + "cd21" + RETURN_EAX);
        ModuleTestRig rig = with(dll);
        rig.ignored = new ArrayList<>();
        rig.boot(IMPORT + """
                GLOBAL
                    texts[] = "a.txt", "A", "A\\b", "", "*.*", "..\\up", "c:", "old.dll", "r", "w+", "ab";
                    numbers[] = 0, 1, 5, 6, 7, 19, 20, 70000, -1, min_int, max_int;
                    functions[] = 42, 44, 57, 59, 60, 61, 62, 64, 65, 66, 68, 72, 74, 86, 104, 237;
                    result;
                BEGIN
                    z = service(100000, 0, 0, 0, 2);
                    FROM x = 1 TO 1500;
                        result = service(any(), any(), any(), any(), rand(0, 5));
                        dos(functions[rand(0, 15)] * 256 + rand(0, 3), any(), numbers[rand(0, 6)], any(), any());
                        dos(63 * 256, z, numbers[rand(0, 6)], any(), 0); // reads, into a block so as to spare the program
                    END
                    say("done");
                END
                FUNCTION any() BEGIN
                    SWITCH (rand(0, 4))
                        CASE 0: RETURN (result); END
                        CASE 1: RETURN (numbers[rand(0, 10)]); END
                    END
                    RETURN (bytes_of(texts[rand(0, 10)]));
                END""");
        assertThat(rig.run(2).said()).containsExactly("done");
        rig.console.close();
        assertThat(rig.ignored).isNotEmpty().allMatch(message -> message.contains("where there is no memory"));
    }

    @Test
    void whatIsWrittenToStandardOutputIsAWarning() throws Exception {
        ModuleTestRig rig = with(new TestDll().divmain("b440 bb01000000 b905000000 ba{hello} cd21"));
        rig.boot(IMPORT + "BEGIN END").console.close();
        assertThat(rig.warnings).containsExactly("an x86 DLL wrote: hello");
    }

    @Test
    void theUserCanAskByNameForADllThatWouldNotLoadByItself() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .file(
                        "DLL/OLD.DLL",
                        new TestDll().divmain("b8{Autoload} 89c2 ffd7").bytes());
        rig.stock = List.of(new StockModule("OLD", Object.class, "is not loaded"));
        assertThat(rig.bootIdle().modules.names()).isEmpty();
        rig.requested = List.of("old");
        assertThat(rig.bootIdle().modules.files()).containsExactly(folder.resolve("DLL/OLD.DLL"));
    }
}
