package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import trece.vm.host.Ending;

class WatchdogTest {
    private static final String CALL = "BEGIN max_process_time = 1; say_int(go()); END";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (true) {}",
                "for (;;) { try { for (;;) {} } catch (Throwable t) {} }",
                "for (;;) { try { for (;;) {} } finally { continue; } }",
                "return fib(100);",
                "while (true) Div.say(\"\");",
                "return java.util.stream.IntStream.iterate(0, i -> i).sum();",
                "int[] a = new int[1000]; while (true) Arrays.fill(a, 1);"
            })
    void aModuleThatNeverReturnsIsStopped(String code) throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module(
                        "Stuck",
                        "static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }\n@ComExport static int go() { "
                                + code + " }")
                .boot(CALL)
                .run(2);
        assertThat(rig.error(203)).contains("STUCK, in go, has run too long", "Stuck.java:");
    }

    @Test
    void aMethodWhoseJumpsWouldOverflowIsRefused() throws Exception {
        String body = "static int n; static void f() { while (n < 0) { %s } }";
        assertThat(new ModuleTestRig(folder)
                        .module("Wide", body.formatted("n++;".repeat(4000)))
                        .bootIdle()
                        .said())
                .isEmpty();
        assertThat(new ModuleTestRig(folder)
                        .module("Wide", body.formatted("n++;".repeat(4100)))
                        .bootIdle()
                        .error(4))
                .contains("f, that is too long to patch");
    }

    @Test
    void endlessRecursionIsReported() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Deep", "@ComExport static int go() { return go() + 1; }")
                .boot(CALL)
                .run(2);
        assertThat(rig.error(203)).contains("DEEP, in go, nests its calls too deep");
    }

    @Test
    void anExceptionNamesTheModuleTheEntryPointAndTheLineAndCanBeIgnored() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module(
                        "Clumsy",
                        "@DivImport static byte[] buffer;\n@DivExport static void post_process_buffer() {\n buffer[64000] = 1; }")
                .bootIdle()
                .run(1);
        assertThat(rig.error(203))
                .contains(
                        "CLUMSY, in post_process_buffer, threw ArrayIndexOutOfBoundsException",
                        "at Clumsy.post_process_buffer (Clumsy.java:3)");
        rig.ignoresErrors = true;
        assertThat(rig.reboot().run(3).console.ending()).isNull();
    }

    @Test
    void aModuleCannotSwallowTheEndOfTheRun() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module(
                        "Greedy",
                        "@ComExport static void go() { try { Div.call(\"exit\", \"bye\", 3); } catch (RuntimeException e) {} }")
                .boot(CALL)
                .run(2);
        assertThat(rig.console.ending()).isEqualTo(new Ending.Exited(3, "bye"));
    }

    @Test
    void anInitialiserCanEndTheRun() throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Early", "static int n = Div.call(\"exit\", \"bye\", 3);")
                .bootIdle();
        assertThat(rig.console.ending()).isEqualTo(new Ending.Exited(3, "bye"));
    }

    /**
     * {@code stop_scroll} removes the caller while it is running, and the process that it then creates takes its slot.
     */
    @ParameterizedTest
    @ValueSource(strings = {"sweeper()", "create_named_entity(\"broom\")"})
    void codeThatLosesItsSlotEndsThereWithoutAnError(String start) throws Exception {
        ModuleTestRig rig = new ModuleTestRig(folder)
                .module("Swept", """
                        @ComExport static void sweep() {
                            Div.running().setCtype(1); Div.call("stop_scroll", 0);
                            try { Div.createEntity("heir"); } catch (RuntimeException e) { Div.say("caught"); }
                            Div.say("module goes on");
                        }
                        @LinkEntityToClass("broom") static class Broom extends Entity { @Override public void think() { sweep(); } }""")
                .boot("""
                        BEGIN start_scroll(0, 0, new_map(320, 200, 0, 0, 1), 0, 0, 0); %s; FRAME(400); say("end"); END
                        PROCESS sweeper() BEGIN FRAME; sweep(); say("process goes on"); END
                        PROCESS heir() BEGIN say("heir"); FRAME; END""".formatted(start))
                .run(7);
        assertThat(rig.said()).containsExactly("heir", "end");
    }
}
