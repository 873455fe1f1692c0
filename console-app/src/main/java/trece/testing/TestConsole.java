package trece.testing;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import trece.app.run.LoadedCartridge;
import trece.app.run.Session;
import trece.app.run.TranscriptOutput;
import trece.vm.core.state.StateException;
import trece.vm.devices.input.KeyCodes;
import trece.vm.host.Ending;
import trece.vm.host.Host;
import trece.vm.host.InputEvent;
import trece.vm.host.Picture;
import trece.vm.inspect.Inspector;
import trece.vm.inspect.ProcessInfo;

/**
 * A console without a window, for tests.
 *
 * <pre>{@code
 * TestConsole console = TestConsole.boot("""
 *         PROGRAM counter;
 *         GLOBAL laps;
 *         BEGIN LOOP laps++; FRAME; END END
 *         """);
 * console.runFrames(3);
 * assertThat(console.global("laps")).isEqualTo(2); // frame 1 is the implicit one
 * }</pre>
 *
 * Input takes effect at the start of the next frame. Variables are named as in DIV: {@code ship[2].lives}.
 */
public final class TestConsole implements AutoCloseable {
    private final Scratch scratch;
    private final Session session;
    private final ByteArrayOutputStream transcript = new ByteArrayOutputStream();
    private final List<InputEvent> pending = new ArrayList<>();
    private final List<String> said = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();

    TestConsole(LoadedCartridge game, Scratch scratch) {
        this.scratch = scratch;
        session = Session.start(game, new Host() {
            @Override
            public void say(String text) {
                said.add(text);
            }

            @Override
            public void warn(String message) {
                warnings.add(message);
            }
        });
        session.attach(new TranscriptOutput("the transcript", transcript));
    }

    /** Boots the source of a program. */
    public static TestConsole boot(String source) {
        return ofSource(source).boot();
    }

    /** Boots a {@code .prg} file, a folder or a {@code .cart}. */
    public static TestConsole boot(Path cartridge) {
        return of(cartridge).boot();
    }

    public static TestSetup ofSource(String source) {
        return TestSetup.ofSource(source);
    }

    public static TestSetup of(Path cartridge) {
        return TestSetup.ofCart(cartridge.toString());
    }

    public static TestSetup ofBundled(String name) {
        return TestSetup.ofCart(name);
    }

    /**
     * Runs {@code count} frames, or fewer if the cartridge ends.
     *
     * @throws AssertionError at a runtime error, with its report; {@link #runToEnd} is for tests that expect one
     */
    public TestConsole runFrames(int count) {
        runToEnd(count);
        if (ending().orElse(null) instanceof Ending.Failed failed) {
            throw new AssertionError(session.formatFault(failed.fault()));
        }
        return this;
    }

    /** Runs until the cartridge ends, normally or not, but for at most {@code maxFrames} frames. */
    public TestConsole runToEnd(int maxFrames) {
        for (int i = 0; i < maxFrames && !session.isOver(); i++) {
            session.step(pending);
            pending.clear();
        }
        return this;
    }

    /** Holds a key, named as in a replay: {@code "space"} for {@code _space}. */
    public TestConsole press(String key) {
        return send(new InputEvent.Key(code(key), true));
    }

    public TestConsole release(String key) {
        return send(new InputEvent.Key(code(key), false));
    }

    /** Plays one frame with a key held. */
    public TestConsole tap(String key) {
        return press(key).runFrames(1).release(key);
    }

    /** Moves the mouse; {@code buttons} has 1 for left, 2 for right and 4 for middle. */
    public TestConsole mouse(int x, int y, int buttons) {
        return send(new InputEvent.Mouse(x, y, buttons));
    }

    /** Sends any event, such as a gamepad's. */
    public TestConsole send(InputEvent event) {
        pending.add(event);
        return this;
    }

    /** The number of the last frame that was painted. */
    public int frame() {
        return session.frame();
    }

    /** The last frame's checksum, as it is written in a transcript. */
    public String checksum() {
        return String.format("%08x", picture().checksum());
    }

    public Picture picture() {
        return session.picture();
    }

    /** The palette index that is shown at a point. */
    public int pixel(int x, int y) {
        Picture picture = picture();
        int at = Objects.checkIndex(y, picture.height()) * picture.width() + Objects.checkIndex(x, picture.width());
        return picture.pixels()[at] & 0xFF;
    }

    public void screenshot(Path png) {
        session.screenshot(png);
    }

    public int global(String name) {
        return inspector().global(name).get();
    }

    /** The characters of a global {@code STRING}. */
    public String globalText(String name) {
        return inspector().global(name).text();
    }

    public TestConsole setGlobal(String name, int value) {
        inspector().global(name).set(value);
        return this;
    }

    /** A local or a private of the process with this id. */
    public int local(int id, String name) {
        return inspector().variable(id, name).get();
    }

    public TestConsole setLocal(int id, String name, int value) {
        inspector().variable(id, name).set(value);
        return this;
    }

    /** The ids of the processes or entities of one type. */
    public List<Integer> processes(String type) {
        return inspector().processes().stream()
                .filter(process -> process.name().equalsIgnoreCase(type))
                .map(ProcessInfo::id)
                .toList();
    }

    /** The output of every call of {@code say} on this console. */
    public List<String> said() {
        return List.copyOf(said);
    }

    public List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** The transcript of every frame that this console has run. */
    public List<String> transcript() {
        return transcript
                .toString(StandardCharsets.UTF_8)
                .lines()
                .map(String::stripTrailing)
                .toList();
    }

    /** Why the cartridge has stopped; empty while it runs. */
    public Optional<Ending> ending() {
        return session.ending();
    }

    /**
     * What {@code --save-state} would write now.
     *
     * @throws IllegalStateException if the cartridge has stopped, or a module holds what cannot be saved
     */
    public byte[] saveState() {
        try {
            return session.state();
        } catch (StateException e) {
            throw new IllegalStateException("cannot save the state: " + e.getMessage(), e);
        }
    }

    /** Resumes from a state, or throws an {@link IllegalArgumentException} that says why it is refused. */
    public TestConsole loadState(byte[] state) {
        try {
            session.loadState(state);
            return this;
        } catch (StateException e) {
            throw new IllegalArgumentException("cannot load the state: " + e.getMessage(), e);
        }
    }

    /** Shuts the modules down and deletes the console's temporary files. */
    @Override
    public void close() {
        try (scratch) {
            session.close();
        }
    }

    /** The frame and the run's status, for assertion messages. */
    @Override
    public String toString() {
        Ending ending = ending().orElse(null);
        String state = ending == null ? "running" : ending.toString();
        return session.cart().name() + " after frame " + frame() + ": "
                + (ending instanceof Ending.Failed failed ? session.formatFault(failed.fault()) : state);
    }

    private Inspector inspector() {
        return session.console().inspector();
    }

    private static int code(String key) {
        int code = KeyCodes.code(key);
        if (code == 0) {
            throw new IllegalArgumentException("there is no key " + key + "; the keys are " + KeyCodes.allNames());
        }
        return code;
    }
}
