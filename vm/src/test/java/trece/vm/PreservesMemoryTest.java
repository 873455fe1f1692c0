package trece.vm;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import trece.vm.compiler.CompileFlags;
import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.core.state.StateWriter;
import trece.vm.devices.sound.TestSong;
import trece.vm.devices.sound.song.TrackerDialect.Format;
import trece.vm.host.Folders;
import trece.vm.host.Host;
import trece.vm.host.InputEvent;

/**
 * The compiler keeps variables in registers across a built-in that declares {@code preservesMemory}. This calls each such
 * built-in from inside a running process, and checks that it writes no cell and calls no module.
 */
class PreservesMemoryTest {
    private static final String SET_UP = """
            PROGRAM test;
            GLOBAL canvas; brush; maze; playing; block; other; number = 77;
            BEGIN
                canvas = new_map(16, 16, 8, 8, 0); brush = new_map(4, 4, 2, 2, 9); maze = new_map(8, 8, 0, 0, 0);
                playing = sound(load_pcm("noise", 1), 256, 256); load_pcm("noise", 0);
                song(load_song("tune", 1));
                block = malloc(8);
                other = target(30, 40);
                WHILE (get_song_line() == 0) FRAME; END
                %s
            END
            PROCESS target(x, y) BEGIN LOOP FRAME; END END
            """;

    /** A call, then the proof that it did real work: its result, or "changes" if it must change a device's state. */
    private static final List<String> CALLS = """
            put(0, brush, 5, 5)                                  | changes
            xput(0, brush, 20, 20, 30000, 200, 4, 0)             | changes
            get_pixel(5, 5)                                      | 9
            put_pixel(1, 1, 3)                                   | changes
            clear_screen()                                       | changes
            map_put(0, canvas, brush, 3, 3)                      | changes
            map_xput(0, canvas, brush, 9, 9, 30000, 150, 0)      | changes
            map_block_copy(0, canvas, 12, 0, brush, 0, 0, 4, 4)  | changes
            map_put_pixel(0, canvas, 0, 15, 7)                   | changes
            map_get_pixel(0, canvas, 0, 15)                      | 7
            graphic_info(0, canvas, g_wide)                      | 16
            path_free(0, maze, 8, 20, 20)                        | 1
            path_line(0, maze, 8, 50, 30)                        | 1
            key(_a)                                              | 1
            get_joy_button(1)                                    | 1
            get_joy_position(0)                                  | 200
            set_fps(30, 0)                                       | changes
            is_playing_sound(playing)                            | 1
            change_sound(playing, 100, 300)                      | changes
            change_channel(playing, 100, 0)                      | changes
            stop_sound(playing)                                  | changes
            unload_pcm(0)                                        | changes
            unload_wav(1)                                        | changes
            reset_sound()                                        | 0
            is_playing_song()                                    | 1
            get_song_line()                                      | 1
            set_song_pos(1)                                      | changes
            get_song_pos()                                       | 1
            stop_song()                                          | changes
            song(0)                                              | changes
            unload_song(0)                                       | changes
            free(block)                                          | changes
            rand(1, 6)                                           | changes
            rand_seed(5)                                         | changes
            abs(-4)                                              | 4
            sqrt(81)                                             | 9
            pow(2, 10)                                           | 1024
            sin(90000)                                           | 1000
            cos(60000)                                           | 499
            tan(60000)                                           | 1732
            asin(500)                                            | 29999
            acos(500)                                            | 59999
            atan(1000)                                           | 44999
            atan2(1, 1)                                          | 44999
            get_distx(45000, 100)                                | 70
            get_disty(45000, 100)                                | -70
            fget_angle(0, 0, 5, -5)                              | 44999
            fget_dist(0, 0, 3, 4)                                | 5
            get_angle(other)                                     | -53130
            get_dist(other)                                      | 50
            near_angle(0, 9000, 1000)                            | 1000
            strlen("seven")                                      | 5
            char("Ab")                                           | 65
            strcmp("abc", "abd")                                 | -1
            strchr("hello", "ol")                                | 2
            strstr("hello", "lo")                                | 3
            calculate("6 * 7")                                   | 42
            length("four")                                       | 4
            compare("two", "one")                                | 1
            narrow_argument(&number)                             | 77
            check_index(3, 9)                                    | 3
            check_id(other)                                      | its argument
            check_pointer(&number)                               | its argument
            """.lines().toList();

    @TempDir
    Path folder;

    private final List<String> hookCalls = new ArrayList<>();
    private final List<Integer> arguments = new ArrayList<>();
    private Console console;
    private int checked;

    @Test
    void everyBuiltinThatMakesThePromiseHasACall() {
        assertThat(CALLS.stream().map(PreservesMemoryTest::nameOf).map(PreservesMemoryTest::builtin))
                .extracting(BuiltinDeclaration::method)
                .containsExactlyInAnyOrderElementsOf(builtins()
                        .filter(builtin -> builtin.about().preservesMemory())
                        .map(BuiltinDeclaration::method)
                        .distinct()
                        .toList());
    }

    @Test
    void noCallWritesMemoryOrRunsAModule() throws IOException {
        Files.write(folder.resolve("noise"), new byte[1000]);
        Files.write(folder.resolve("tune"), TestSong.of("C-4 1").orders(0, 0).as(Format.MOD));
        ConsoleSetup setup = new ConsoleSetup(new Folders(folder.resolve("saves"), folder, List.of()), 0, false);
        console =
                Console.boot(TestRig.compile(program(), CompileFlags.DEFAULT), setup, new Caller(), recordingModules());
        console.step(List.of(new InputEvent.Key(30, true), new InputEvent.Pad(true, 2, 100, 0, 0, 0)));
        for (int frame = 0; frame < 10 && checked == 0; frame++) {
            console.step(List.of());
        }
        assertThat(checked).as("calls made; the ending is %s", console.ending()).isEqualTo(CALLS.size());
    }

    /** For each call, the program says the arguments and then "call", at which the host makes the call. */
    private static String program() {
        StringBuilder statements = new StringBuilder();
        for (String call : CALLS) {
            for (String argument :
                    call.substring(call.indexOf('(') + 1, call.lastIndexOf(')')).split(", ", -1)) {
                statements.append(argument.isEmpty() ? "" : "say_int(" + argument + "); ");
            }
            statements.append("say(\"call\");\n");
        }
        return SET_UP.formatted(statements);
    }

    private final class Caller implements Host {
        @Override
        public void say(String text) {
            if (text.equals("call")) {
                check(CALLS.get(checked++));
                arguments.clear();
            } else {
                arguments.add(Integer.parseInt(text));
            }
        }
    }

    private void check(String call) {
        int[] cells = console.machine().context().memory().cells();
        int[] cellsBefore = cells.clone();
        byte[] devicesBefore = deviceState();
        hookCalls.clear();

        int result = invoke(builtin(nameOf(call)));

        assertThat(Arrays.mismatch(cells, cellsBefore))
                .as("the cell written by %s", call)
                .isEqualTo(-1);
        assertThat(hookCalls).as(call).isEmpty();
        String proof = call.substring(call.indexOf('|') + 1).strip();
        switch (proof) {
            case "changes" ->
                assertThat(Arrays.equals(deviceState(), devicesBefore)).as(call).isFalse();
            case "its argument" -> assertThat(result).as(call).isEqualTo(arguments.get(0));
            default -> assertThat(result).as(call).isEqualTo(Integer.parseInt(proof));
        }
    }

    private int invoke(BuiltinDeclaration builtin) {
        try {
            return (int) builtin.method().invoke(builtin.receiver(console.machine()), arguments.toArray());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(builtin.name() + " failed", e);
        }
    }

    private byte[] deviceState() {
        Machine machine = console.machine();
        StateWriter out = new StateWriter();
        Stream.of(machine.video(), machine.sound(), machine.library(), machine.clock())
                .forEach(device -> device.save(out));
        return out.toByteArray();
    }

    private ModuleSystem recordingModules() {
        InvocationHandler recorder = (proxy, method, values) -> {
            hookCalls.add(method.getName());
            return method.invoke(ModuleSystem.none(), values);
        };
        return (ModuleSystem)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {ModuleSystem.class}, recorder);
    }

    private static String nameOf(String call) {
        return call.substring(0, call.indexOf('('));
    }

    private static BuiltinDeclaration builtin(String name) {
        return builtins().filter(each -> each.name().equals(name)).findFirst().orElseThrow();
    }

    private static Stream<BuiltinDeclaration> builtins() {
        return Cartridge.builtins().all().stream();
    }
}
