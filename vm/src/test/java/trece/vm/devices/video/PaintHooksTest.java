package trece.vm.devices.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import trece.vm.Console;
import trece.vm.ConsoleSetup;
import trece.vm.ModuleSystem;
import trece.vm.TestRig;
import trece.vm.compiler.CompileFlags;
import trece.vm.core.hook.Hooks;
import trece.vm.host.Folders;
import trece.vm.host.Host;

/** Tests when modules' hooks are called, by recording the colour of the screen's top left pixel at each call. */
class PaintHooksTest {
    /** Each layer covers that pixel with a colour one higher than the layer behind it. */
    private static final String LAYERS = """
            PROGRAM layers;
            BEGIN
                put_pixel(0, 0, 1);
                start_scroll(0, 0, new_map(8, 8, 0, 0, 2), 0, 0, 0);
                cover(new_map(8, 8, 0, 0, 3), c_scroll);
                start_mode7(0, 0, new_map(8, 8, 0, 0, 4), 0, 0, 0);
                m7.camera = id; m7.color = 4;
                cover(new_map(999, 999, 500, 500, 5), c_m7);
                cover(new_map(8, 8, 0, 0, 6), c_screen);
                FRAME;
                set_mode(m320x240);
                FRAME;
            END
            PROCESS cover(graph, ctype) BEGIN LOOP FRAME; END END
            """;

    private static final Set<String> UNRELATED = Set.of("holdsFrame", "watchesProcesses", "observesPainting");

    private final List<String> calls = new ArrayList<>();
    private final Set<String> replaced = new HashSet<>(Set.of("observesPainting"));
    private Console console;

    @Test
    void eachHookSeesWhatIsPaintedBeforeIt() {
        boot();
        assertThat(nextFrame())
                .containsExactly(
                        "restoreBackground 0",
                        "beforeSprites 1",
                        "afterScrollPlanes 2",
                        "paintSprite 2",
                        "afterMode7Ground 4",
                        "paintSprite 4",
                        "paintSprite 5",
                        "afterPainting 6",
                        "activePaletteComputed 6",
                        "present 6");
        assertThat(console.picture().pixels()[0]).isEqualTo((byte) 6);
    }

    @Test
    void aHookThatReturnsTrueReplacesTheDefaultStep() {
        boot();
        replaced.addAll(Set.of("restoreBackground", "paintSprite", "present"));
        assertThat(nextFrame()).contains("beforeSprites 0", "afterPainting 4");
        assertThat(console.picture().pixels()).containsOnly(0);
    }

    @Test
    void aNewModeIsAnnouncedAfterTheBlackoutAndOnAClearScreen() {
        boot();
        nextFrame();
        assertThat(nextFrame()).startsWith("activePaletteComputed 6", "videoModeSet 0", "restoreBackground 0");
    }

    private void boot() {
        InvocationHandler spy = (proxy, method, arguments) -> {
            String name = method.getName();
            if (console != null && method.getDeclaringClass() == Hooks.class && !UNRELATED.contains(name)) {
                calls.add(name + " " + console.machine().video().screen()[0]);
            }
            return replaced.contains(name) ? true : method.invoke(ModuleSystem.none(), arguments);
        };
        ModuleSystem modules = (ModuleSystem)
                Proxy.newProxyInstance(getClass().getClassLoader(), new Class<?>[] {ModuleSystem.class}, spy);
        Path nowhere = Path.of("target", "no-such-folder");
        ConsoleSetup setup = new ConsoleSetup(new Folders(nowhere, nowhere, List.of()), 0, false);
        console = Console.boot(TestRig.compile(LAYERS, CompileFlags.DEFAULT), setup, new Host() {}, modules);
        nextFrame();
    }

    private List<String> nextFrame() {
        calls.clear();
        console.step(List.of());
        return calls;
    }
}
