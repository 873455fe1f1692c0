package trece.vm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trece.vm.host.RuntimeFault;
import trece.vm.host.RuntimeFault.Caller;

class RuntimeFaultTest {
    @Test
    void anErrorNamesEachCallerAndItsLine() {
        RuntimeFault fault = TestRig.boot("""
                PROGRAM game;
                BEGIN
                    FOR (x = 0; x < 3; x++)
                        ship(2 - x);
                    END
                END
                PROCESS ship(n)
                BEGIN
                    y = 1 +
                        share(n);
                END
                FUNCTION share(n)
                BEGIN
                    RETURN (12 / n);
                END
                """).run(2).fault();

        assertThat(fault.number()).isEqualTo(145);
        assertThat(fault.callers())
                .extracting(Caller::name, Caller::line)
                .containsExactly(tuple("share", 14), tuple("ship", 10), tuple("game", 4));
    }

    @Test
    void aCallThatFindsNoSlotIsTheCallersError() {
        RuntimeFault fault = TestRig.boot("""
                COMPILER_OPTIONS _max_process = 1;
                PROGRAM full;
                BEGIN
                    extra();
                END
                PROCESS extra() BEGIN END
                """).run(2).fault();

        assertThat(fault.number()).isEqualTo(2);
        assertThat(fault.callers()).extracting(Caller::name, Caller::line).containsExactly(tuple("full", 4));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "LOOP END",
                "LOOP FRAME (0); END",
                "LOOP clear_screen(); END",
                "REPEAT CONTINUE; UNTIL (true);",
                "WHILE (true) signal(TYPE stuck, s_wakeup_tree); END"
            })
    void aRunawayIsStoppedAtItsLine(String loop) {
        RuntimeFault fault = TestRig.boot("PROGRAM stuck; BEGIN max_process_time = 2;\n" + loop + "\nEND")
                .run(2)
                .fault();

        assertThat(fault.number()).isEqualTo(142);
        assertThat(fault.callers()).extracting(Caller::line).containsExactly(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x = [-1];", "[max_int] = 1;", "t[1 << 28]++;", "b[min_int] = 1;", "s[max_int] = 1;"})
    void anAddressOutsideMemoryIsError201(String statement) {
        String source = "PROGRAM wild; GLOBAL t[1]; BYTE b[1]; STRING s; BEGIN\n" + statement + " say_int(x); END";

        RuntimeFault fault = TestRig.boot(source).run(2).fault();

        assertThat(fault.number()).isEqualTo(201);
        assertThat(fault.callers()).extracting(Caller::line).containsExactly(2);
        assertThat(TestRig.boot("COMPILER_OPTIONS _ignore_errors;" + source)
                        .run(2)
                        .said())
                .containsExactly("0");
    }
}
