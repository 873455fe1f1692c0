package trece.vm;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import trece.vm.compiler.CompileFlags;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.SourceFile;
import trece.vm.core.hook.ImportResolver;
import trece.vm.host.Ending;
import trece.vm.host.Folders;
import trece.vm.host.Host;
import trece.vm.host.InputEvent;
import trece.vm.host.RuntimeFault;

/** Runs a source on a console without modules, and collects what it says. */
public final class TestRig implements Host {
    /** For programs that use no files. */
    private static final Path NOWHERE = Path.of("target", "no-such-folder");

    private final List<String> said = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final Console console;

    public TestRig(Cartridge cartridge, Path folder) {
        Folders folders = new Folders(folder.resolve("saves"), folder, List.of());
        console = Console.boot(cartridge, new ConsoleSetup(folders, 0, false), this, ModuleSystem.none());
    }

    public static TestRig boot(String source) {
        return boot(source, NOWHERE);
    }

    /** The program finds its files in this folder, and saves to {@code saves} inside it. */
    public static TestRig boot(String source, Path folder) {
        return new TestRig(compile(source, CompileFlags.DEFAULT), folder);
    }

    public static TestRig boot(Cartridge cartridge) {
        return new TestRig(cartridge, NOWHERE);
    }

    public static Cartridge compile(String source, CompileFlags flags) {
        try {
            return Cartridge.compile(SourceFile.of("test.prg", source), flags, ImportResolver.NONE);
        } catch (CompileException e) {
            throw new AssertionError(e.getMessage(), e);
        }
    }

    /** Runs so many frames, or until the program ends. */
    public TestRig run(int frames) {
        for (int i = 0; i < frames && console.ending() == null; i++) {
            console.step(List.of());
        }
        return this;
    }

    public TestRig step(InputEvent... events) {
        console.step(List.of(events));
        return this;
    }

    public Console console() {
        return console;
    }

    public List<String> said() {
        return said;
    }

    public List<String> warnings() {
        return warnings;
    }

    /** The error that stopped the program. */
    public RuntimeFault fault() {
        if (console.ending() instanceof Ending.Failed failed) {
            return failed.fault();
        }
        throw new AssertionError("no error stopped the program; its ending is " + console.ending());
    }

    @Override
    public void say(String text) {
        said.add(text);
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }
}
