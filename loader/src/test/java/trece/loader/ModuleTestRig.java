package trece.loader;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import trece.loader.image.ModuleException;
import trece.loader.source.StockModule;
import trece.vm.Cartridge;
import trece.vm.Console;
import trece.vm.ConsoleSetup;
import trece.vm.compiler.CompileFlags;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.SourceFile;
import trece.vm.host.Ending;
import trece.vm.host.Folders;
import trece.vm.host.Host;
import trece.vm.host.RuntimeFault;

/** Runs a program with modules that are written out beside it, and collects what they say. */
final class ModuleTestRig implements Host {
    final List<String> said = new ArrayList<>();
    final List<String> warnings = new ArrayList<>();
    final Folders folders;
    List<String> requested = List.of();
    List<String> trusted = List.of();
    List<StockModule> stock = List.of();
    SaveStateRequests slots = SaveStateRequests.NONE;
    String compilerOptions = "";
    boolean ignoresErrors;

    /** If not null, the host ignores every error, and adds its message here. */
    List<String> ignored;

    CartridgeModules modules;
    Console console;

    private final StringBuilder imports = new StringBuilder();
    private Cartridge cartridge;

    ModuleTestRig(Path folder) {
        folders = new Folders(folder.resolve("saves"), folder, List.of());
    }

    /** Writes a class with this body, which the program imports. */
    ModuleTestRig module(String name, String body) {
        imports.append("IMPORT \"").append(name).append(".dll\"; ");
        return file(name + ".java", source(name, body));
    }

    /** The body starts on line 1, so that its lines are those of the file. */
    static String source(String name, String body) {
        return "import java.util.*; import java.util.function.*; import trece.div.*; public class " + name + " { "
                + body + "}";
    }

    ModuleTestRig file(String name, String text) {
        return file(name, text.getBytes(StandardCharsets.UTF_8));
    }

    ModuleTestRig file(String name, byte[] bytes) {
        try {
            Path file = folders.program().resolve(name);
            Files.createDirectories(file.getParent());
            Files.write(file, bytes);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Compiles and boots a program, given all that follows its name and the imports of {@link #module}. */
    ModuleTestRig boot(String program) throws ModuleException, CompileException {
        modules = CartridgeModules.open(folders, new ModuleOptions(requested, trusted, null), stock);
        String options = compilerOptions.isEmpty() ? "" : "COMPILER_OPTIONS " + compilerOptions + "; ";
        cartridge = Cartridge.compile(
                SourceFile.of("test.prg", options + "program test; " + imports + program),
                CompileFlags.DEFAULT,
                modules);
        return reboot();
    }

    ModuleTestRig bootIdle() throws ModuleException, CompileException {
        return boot("BEGIN LOOP FRAME; END END");
    }

    /** Switches to a new console of the same cartridge. */
    ModuleTestRig reboot() {
        said.clear();
        console = Console.boot(cartridge, new ConsoleSetup(folders, 0, ignoresErrors), this, modules.extension(slots));
        return this;
    }

    ModuleTestRig run(int frames) {
        for (int i = 0; i < frames; i++) {
            console.step(List.of());
        }
        return this;
    }

    /** What was said, in a run that no error has stopped. */
    List<String> said() {
        if (console.ending() instanceof Ending.Failed failed) {
            throw new AssertionError(failed.fault().message() + "\nafter " + said);
        }
        return said;
    }

    /** The message of the error that stopped the run, which must have this number. */
    String error(int number) {
        assertThat(console.ending()).isInstanceOf(Ending.Failed.class);
        RuntimeFault fault = ((Ending.Failed) console.ending()).fault();
        assertThat(fault.number()).as(fault.message()).isEqualTo(number);
        return fault.message();
    }

    int pixel(int x, int y) {
        return console.picture().pixels()[y * console.picture().width() + x] & 0xFF;
    }

    @Override
    public void say(String text) {
        said.add(text);
    }

    @Override
    public boolean shouldIgnore(RuntimeFault fault) {
        return ignored != null && ignored.add(fault.message());
    }

    @Override
    public void warn(String message) {
        warnings.add(message);
    }
}
