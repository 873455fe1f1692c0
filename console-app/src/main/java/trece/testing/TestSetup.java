package trece.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trece.app.io.InputFiles;
import trece.app.io.OutputFileWriter;
import trece.app.io.UserError;
import trece.app.run.CartridgeLoadException;
import trece.app.run.LoadedCartridge;
import trece.app.run.RunRequest;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.CompatibilityOptions;
import trece.app.storage.replay.Replay;

/** Builds a test console from a cartridge and options named as on the command line. It can boot any number of them. */
public final class TestSetup {
    private static final String PROGRAM = "test.prg";

    private final Map<String, byte[]> files = new LinkedHashMap<>();
    private final @Nullable String cart;
    private final RunRequest.Builder request =
            RunRequest.builder("").headless(true).frames(Integer.MAX_VALUE);
    private CompatibilityOptions options = CompatibilityOptions.NONE;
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
        if (!InputFiles.isSafeRelativePath(name)) {
            throw new IllegalArgumentException(name + " is not inside the cartridge's folder");
        }
        files.put(name, contents.clone());
        return this;
    }

    /** Gives the cartridge a text file, such as the {@code .java} source of a module that it imports. */
    public TestSetup file(String name, String text) {
        return file(name, text.getBytes(StandardCharsets.UTF_8));
    }

    /** Loads a stock module, a {@code .java} file, a DLL, a jar, or a folder of sources or classes. */
    public TestSetup module(String nameOrFile) {
        return with(CompatibilityOptions.NONE.withModules(List.of(nameOrFile)));
    }

    public TestSetup trust(String module) {
        request.addTrustedModules(List.of(module));
        return this;
    }

    public TestSetup root(Path folder) {
        request.addRoots(List.of(folder));
        return this;
    }

    /** Sets the save folder, which is otherwise temporary. */
    public TestSetup saves(Path folder) {
        request.saves(folder);
        return this;
    }

    public TestSetup seed(int seed) {
        request.seed(seed);
        return this;
    }

    public TestSetup strict() {
        return with(new CompatibilityOptions(true, false, false, List.of()));
    }

    public TestSetup div1() {
        return with(new CompatibilityOptions(false, true, false, List.of()));
    }

    public TestSetup ignoreErrors() {
        return with(new CompatibilityOptions(false, false, true, List.of()));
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
     * Compiles the cartridge and boots a console, ready for frame 1.
     *
     * @throws AssertionError if it does not compile or a file cannot be used, with the message that a user would see
     */
    public TestConsole boot() {
        Scratch scratch = new Scratch();
        try {
            Path folder = writeFiles(scratch.folder().resolve("cartridge"));
            RunRequest given = request.options(options).build();
            RunRequest.Builder run = given.toBuilder().addRoots(cart == null ? List.of() : List.of(folder));
            if (given.saves().isEmpty()) {
                Path saves = scratch.folder().resolve("saves");
                replay.saves().copyTo(saves);
                run.saves(saves);
            }
            CartridgeFiles opened = scratch.adopt(
                    cart == null ? CartridgeFiles.open(folder.resolve(PROGRAM)) : CartridgeFiles.open(cart));
            return new TestConsole(LoadedCartridge.load(opened, run.build(), replay), scratch);
        } catch (CartridgeLoadException | UserError e) {
            scratch.close();
            throw new AssertionError(e.getMessage(), e);
        }
    }

    private Path writeFiles(Path folder) {
        try {
            Files.createDirectory(folder);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                OutputFileWriter.createParentFolders(folder.resolve(file.getKey()));
                Files.write(folder.resolve(file.getKey()), file.getValue());
            }
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private TestSetup with(CompatibilityOptions more) {
        options = options.union(more);
        return this;
    }
}
