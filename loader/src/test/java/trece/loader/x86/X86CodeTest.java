package trece.loader.x86;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the vectors leave out: segment registers, unusual flow of control, and the limits of a function. */
class X86CodeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mov and pop of segments        | b834120000 8ec0 06 0fa1 31c0 8ce0 c3             | 0x1234
            segments start equal, not 0    | 8cd8 8cd1 39c8 0f94c2 85c0 0f95c0 20d0 0fb6c0 c3 | 1
            les                            | 6a07 6a20 c40424 8cc1 01c8 83c408 c3             | 39
            reading EIP with a call        | e800000000 58 c3                                 | 0x401005
            a return that skips its caller | e803000000 40 40 c3 59 b007 eb00 c3              | 7
            100,000 jumps through EDX      | ba05104000 40 3da0860100 7302 ffe2 c3            | 100000
            a carry through a short callee | e804000000 83d000 c3 f9 c3                       | 1
            fild and fistp copy 64 bits    | 68ffffff7f 6a01 df2c24 df3c24 58 5a c3           | 1
            fninit empties the stack       | d9e8 dbe3 9b dbe2 ddc0 dfe0 c3                   | 0
            a stack that is not aligned    | 666a01 6878563412 8b442401 83c406 c3             | 0x01123456
            """)
    void codeGives(String what, String code, int eax) {
        assertThat(run(code)).as(what).isEqualTo(eax);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            27         | ran an instruction that is not supported, with opcode 27
            0f31       | ran an instruction that is not supported, with opcode 0F31
            678b00     | ran an instruction that is not supported, with opcode 67
            c8000001   | ran an instruction that is not supported, with opcode C8
            cd10       | raised interrupt 10h, which is not supported
            90         | jumped to address 00401001, where there is no code
            b902000000 ba02000000 f7f1 | made a division whose quotient does not fit
            be00005000 89f7 49 f3a5    | read address 00588000, where there is no memory
            ebfe       | ran too long
            """)
    void codeFaults(String code, String message) {
        assertThat(X86Fuzzing.runAsCode(bytes(code))).isEqualTo(message);
    }

    @Test
    void aFunctionMayBeLongerThanOneClassHolds() {
        // push eax; pop ecx; lea eax, [ecx + 1]
        assertThat(run("50 59 8d4101".repeat(1500) + "c3")).isEqualTo(1500);
    }

    private static int run(String code) {
        BareMachine machine = new BareMachine();
        machine.load(bytes(code));
        return machine.call();
    }

    private static byte[] bytes(String code) {
        return HexFormat.of().parseHex(code.replace(" ", ""));
    }
}
