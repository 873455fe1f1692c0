package trece.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.app.run.CartridgeLoadException;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunFlag;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.replay.Replay;

/** A cartridge and its options, each named as on the command line. It can boot any number of consoles. */
public final class TestSetup {
    private static final String PROGRAM = "test.prg";

    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final @Nullable String cart;
    private RunRequest request = RunRequest.headless("");
    private Replay replay = Replay.EMPTY;

    private TestSetup(@Nullable String cart) {
        this.cart = cart;
    }

    static TestSetup ofSource(String source) {
        return new TestSetup(null).file(PROGRAM, source);
    }

    static TestSetup ofCart(String cart) {
        return new TestSetup(cart);
    }

    /** Gives the cartridge a file, such as {@code fpg/ship.fpg}. */
    public TestSetup file(String name, byte[] contents) {
        if (!InputFiles.staysInside(name)) {
            throw new IllegalArgumentException(name + " is not inside the cartridge's folder");
        }
        files.put(name, contents.clone());
        return this;
    }

    /** Gives the cartridge a text file, such as the {@code .java} source of a module that it imports. */
    public TestSetup file(String name, String text) {
        return file(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Loads a stock module, or a module's file. */
    public TestSetup module(String nameOrFile) {
        return with(RunFlag.MODULE, nameOrFile);
    }

    public TestSetup trust(String module) {
        return with(RunFlag.TRUST, module);
    }

    public TestSetup root(Path folder) {
        return with(RunFlag.ROOT, folder.toString());
    }

    /** Has the cartridge write to this folder, and not to a temporary one. */
    public TestSetup saves(Path folder) {
        return with(RunFlag.SAVES, folder.toString());
    }

    public TestSetup seed(int seed) {
        return with(RunFlag.SEED, Integer.toString(seed));
    }

    public TestSetup strict() {
        return with(RunFlag.STRICT, "");
    }

    public TestSetup div1() {
        return with(RunFlag.DIV1, "");
    }

    public TestSetup ignoreErrors() {
        return with(RunFlag.IGNORE_ERRORS, "");
    }

    public TestSetup replay(Path file) {
        replay = Replay.read(file);
        return this;
    }

    /** Takes the text of a replay, such as {@code "10 down right"}. */
    public TestSetup replay(String lines) {
        replay = Replay.parse("replay", lines);
        return this;
    }

    /**
     * Compiles the cartridge and switches a console on, ready for frame 1.
     *
     * @throws AssertionError if it does not compile or a file cannot be used, with the message that a user would see
     */
    public TestConsole boot() {
        Scratch scratch = new Scratch();
        try {
            Path folder = writeFiles(scratch.folder().resolve("cartridge"));
            RunRequest run = request.with(RunFlag.FRAMES, Integer.toString(Integer.MAX_VALUE));
            run = cart == null ? run : run.with(RunFlag.ROOT, folder.toString());
            if (!run.has(RunFlag.SAVES)) {
                Path saves = scratch.folder().resolve("saves");
                replay.saves().copyTo(saves);
                run = run.with(RunFlag.SAVES, saves.toString());
            }
            CartridgeFiles opened = scratch.keep(
                    cart == null ? CartridgeFiles.open(folder.resolve(PROGRAM)) : CartridgeFiles.open(cart));
            return new TestConsole(LoadedCartridge.load(opened, run, replay), scratch);
        } catch (CartridgeLoadException | UserError e) {
            scratch.close();
            throw new AssertionError(e.getMessage(), e);
        }
    }

    private Path writeFiles(Path folder) {
        try {
            Files.createDirectory(folder);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                OutputFileWriter.makeFolderOf(folder.resolve(file.getKey()));
                Files.write(folder.resolve(file.getKey()), file.getValue());
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private TestSetup with(RunFlag flag, String value) {
        request = request.with(flag, value);
        return this;
    }
}
