package trece.vm.core.process;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trece.vm.TestRig;
import trece.vm.host.Ending;

class ProcessTest {
    @Test
    void aProcessThatRewritesItsTypeIsFoundUnderTheNewOne() {
        TestRig rig = TestRig.boot("""
                PROGRAM disguise;
                BEGIN x = wolf(); say_int(get_id(TYPE sheep) == x); say_int(get_id(TYPE wolf)); END
                PROCESS wolf() BEGIN reserved.process_type = TYPE sheep; FRAME; END
                PROCESS sheep() BEGIN END
                """);

        assertThat(rig.run(2).said()).containsExactly("1", "0");
    }

    @Test
    void familyLinksTiedInAKnotHangNothing() {
        TestRig rig = TestRig.boot("""
                PROGRAM knot;
                BEGIN
                    x = idle(); x.bigbro = x; x.son = id; smallbro = -5; bigbro = max_int;
                    signal(id, s_kill_tree);
                    FRAME;
                END
                PROCESS idle() BEGIN LOOP FRAME; END END
                """);

        assertThat(rig.run(4).console().ending()).isEqualTo(new Ending.Finished());
    }

    @Test
    void createNamedEntityCallsAProcessWithoutParameters() {
        TestRig rig = TestRig.boot("""
                PROGRAM named;
                BEGIN
                    say_int(create_named_entity("Guard") == son);
                    say_int(create_named_entity("archer") + create_named_entity("nobody"));
                END
                PROCESS guard() BEGIN say("on guard"); FRAME; END
                PROCESS archer(x) BEGIN END
                """);

        assertThat(rig.run(2).said()).containsExactly("on guard", "1", "0");
    }

    @ParameterizedTest
    @ValueSource(strings = {"FRAME;", ""})
    void aSweptCallerWhoseSlotIsTakenNeverGoesOnAndTheNewcomerDoes(String beforeTheGoal) {
        TestRig rig = TestRig.boot("""
                PROGRAM match;
                BEGIN ball(); say("kick-off"); LOOP FRAME; END END
                PROCESS ball() BEGIN ctype = c_scroll; %s restart(); say("old ball"); END
                PROCESS restart() BEGIN stop_scroll(0); goal(); END
                PROCESS goal() BEGIN LOOP say_int(x++); FRAME; END END
                """.formatted(beforeTheGoal));

        assertThat(rig.run(beforeTheGoal.isEmpty() ? 3 : 4).said())
                .containsExactlyInAnyOrder("kick-off", "0", "1", "2");
    }

    @Test
    void callsNestAsDeepAsInDiv() {
        TestRig rig = TestRig.boot("""
                PROGRAM deep;
                BEGIN say_int(sum(2048)); END
                FUNCTION sum(n) BEGIN IF (n == 0) FRAME; RETURN (0); END RETURN (n + sum(n - 1)); END
                """);

        assertThat(rig.run(4).said()).containsExactly("2098176");
    }
}
