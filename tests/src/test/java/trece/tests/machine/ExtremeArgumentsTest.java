package trece.tests.machine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import trece.app.io.TempFolder;
import trece.vm.Cartridge;
import trece.vm.Console;
import trece.vm.ConsoleSetup;
import trece.vm.ModuleSystem;
import trece.vm.compiler.CompileFlags;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.SourceFile;
import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.core.fault.DivError;
import trece.vm.core.hook.ImportResolver;
import trece.vm.host.Ending;
import trece.vm.host.Folders;
import trece.vm.host.Host;
import trece.vm.host.RuntimeFault;

/**
 * Calls every built-in from a real program, one a frame, so that whatever a call sets up is also painted and heard.
 * Extreme numbers are mixed with valid codes and addresses, since otherwise few calls would get past their first check.
 */
class ExtremeArgumentsTest {
    private static final int MAX_ARGUMENTS = 9;
    private static final int CALLS_PER_CONSOLE = 50;
    private static final Duration HANG = Duration.ofSeconds(30);
    private static final Path ASSETS = Path.of("conformance", "library");

    private static final int[] EXTREMES = {
        Integer.MIN_VALUE,
        Integer.MIN_VALUE + 1,
        -1 << 30,
        -65_536,
        -32_768,
        -256,
        -1,
        255,
        256,
        1000,
        32_767,
        32_768,
        46_341,
        65_536,
        360_000,
        1 << 24,
        1 << 30,
        Integer.MAX_VALUE - 1,
        Integer.MAX_VALUE
    };

    /** It says the address of its call's arguments, and then the valid values that it has to offer. */
    private static final String PROGRAM = """
            PROGRAM extremes;
            GLOBAL
                call; a[8]; table[999];
                STRING text = "Some text"; STRING saved = "saved.dat";
                STRUCT records[9] field; END
                other;
            BEGIN
                max_process_time = 50;
                say_int(&call); say_int(&table); say_int(text); say_int(saved);
                say_int("maze.fpg"); say_int("ball.fli"); say_int("tune.mod"); say_int("*.*"); say_int("r+");
                load_fpg("maze.fpg"); load_pcm("blip.pcm", 1); load_song("tune.mod", 1);
                say_int(graph = new_map(20, 10, 5, 5, 7));
                say_int(other = bystander(graph));
                say_int(TYPE bystander); say_int(malloc(100)); say_int(fopen(saved, "w+"));
                say_int(sound(0, 256, 256)); write(0, 0, 0, 0, text); draw(1, 1, 15, 0, 0, 0, 9, 9);
                LOOP
                    FRAME;
                    SWITCH (call)
            %s
                    END
                END
            END

            PROCESS bystander(graph) BEGIN LOOP FRAME; END END
            """;

    private final List<String> calls = calls();
    private final Cartridge cartridge = compile(calls);

    @Property(seed = "13", tries = 12, shrinking = ShrinkingMode.OFF)
    void noCallThrowsHangsOrExhaustsTheJvm(@ForAll long seed) {
        Random random = new Random(seed);
        List<Integer> order = IntStream.range(0, calls.size()).boxed().collect(Collectors.toList());
        Collections.shuffle(order, random);
        for (int next = 0; next < order.size(); ) {
            try (FuzzTarget victim = new FuzzTarget()) {
                do {
                    victim.call(order.get(next++), random);
                } while (next < order.size() && next % CALLS_PER_CONSOLE != 0 && victim.console.ending() == null);
            }
        }
    }

    private final class FuzzTarget implements Host, AutoCloseable {
        private final TempFolder saves = TempFolder.create();
        private final List<Integer> said = new ArrayList<>();
        private final List<String> history = new ArrayList<>();
        private final Console console;

        FuzzTarget() {
            ConsoleSetup setup = new ConsoleSetup(new Folders(saves.path(), ASSETS, List.of()), 0, false);
            console = Console.boot(cartridge, setup, this, ModuleSystem.none());
            console.step(List.of());
            console.step(List.of());
        }

        void call(int call, Random random) {
            int[] arguments =
                    IntStream.range(0, MAX_ARGUMENTS).map(i -> argument(random)).toArray();
            int[] cells = console.machine().context().memory().cells();
            cells[said.get(0)] = call;
            System.arraycopy(arguments, 0, cells, said.get(0) + 1, MAX_ARGUMENTS);
            history.add(calls.get(call) + " with a = " + Arrays.toString(arguments));
            try {
                assertTimeoutPreemptively(HANG, () -> console.step(List.of()));
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError("the last of these failed:\n" + String.join("\n", history), e);
            }
            if (console.ending() instanceof Ending.Failed failed) {
                assertThat(failed.fault().number())
                        .as("the error after %s", history)
                        .isNotIn(DivError.OUT_OF_MEMORY.number(), DivError.CALLS_TOO_DEEP.number());
            }
        }

        private int argument(Random random) {
            return switch (random.nextInt(5)) {
                case 0, 1 -> EXTREMES[random.nextInt(EXTREMES.length)];
                case 2 -> said.get(random.nextInt(1, said.size()));
                case 3 -> random.nextInt(5);
                default -> 0;
            };
        }

        @Override
        public void say(String text) {
            if (history.isEmpty()) {
                said.add(Integer.parseInt(text));
            }
        }

        @Override
        public boolean shouldIgnore(RuntimeFault fault) {
            return !history.isEmpty() && fault.number() != DivError.RUNAWAY.number();
        }

        @Override
        public boolean wantsAudio() {
            return true;
        }

        @Override
        public void close() {
            console.close();
            saves.close();
        }
    }

    /** Each built-in, and an assignment that makes a sprite as extreme. */
    private static List<String> calls() {
        List<String> calls = new ArrayList<>();
        for (BuiltinDeclaration builtin : Cartridge.builtins().functions()) {
            String arguments = IntStream.range(0, builtin.arity())
                    .mapToObj(i -> "a[" + i + "]")
                    .collect(Collectors.joining(", "));
            calls.add(builtin.name() + "(" + (builtin.name().equals("qsort") ? "records, field, a[0]" : arguments)
                    + ");");
        }
        calls.add("x = a[0]; y = a[1]; size = a[2]; angle = a[3]; flags = a[4]; resolution = a[5];");
        return calls;
    }

    private static Cartridge compile(List<String> calls) {
        String cases = IntStream.range(0, calls.size())
                .mapToObj(i -> "CASE " + i + ": " + calls.get(i) + " END")
                .collect(Collectors.joining("\n"));
        try {
            return Cartridge.compile(
                    SourceFile.of("extremes.prg", PROGRAM.formatted(cases)), CompileFlags.DEFAULT, ImportResolver.NONE);
        } catch (CompileException e) {
            throw new AssertionError(e.getMessage(), e);
        }
    }
}
