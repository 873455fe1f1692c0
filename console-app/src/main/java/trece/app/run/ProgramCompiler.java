package trece.app.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import trece.app.io.InputFiles;
import trece.app.storage.cart.CartridgeFiles;
import trece.app.storage.cart.ForeignFiles;
import trece.app.storage.cart.NotAGameException;
import trece.vm.Cartridge;
import trece.vm.compiler.CompileFlags;
import trece.vm.compiler.exe.Executable;
import trece.vm.compiler.exe.ExecutableHeader;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.IncludeResolver;
import trece.vm.compiler.source.SourceFile;
import trece.vm.core.files.PackFile;
import trece.vm.core.files.SearchPath;
import trece.vm.core.hook.ImportResolver;
import trece.vm.host.Folders;

/** Reads a cartridge's program, and compiles it if it is source or translates it if DIV compiled it. */
public final class ProgramCompiler {
    private final CartridgeFiles cart;
    private final byte[] file;

    public ProgramCompiler(CartridgeFiles cart) throws CartridgeLoadException {
        this.cart = cart;
        try {
            file = cart.readProgram(SourceFile.MAX_BYTES);
        } catch (NotAGameException e) {
            throw CartridgeLoadException.refused(String.valueOf(e.getMessage()));
        }
    }

    /** The program's header and image if it came compiled; null for source. */
    public @Nullable Executable executable() throws CompileException {
        ExecutableHeader header = ExecutableHeader.find(file);
        return header == null ? null : Executable.read(cart.programName(), header, file);
    }

    Cartridge compile(Folders folders, IncludeResolver includes, CompileFlags flags, ImportResolver imports)
            throws CartridgeLoadException {
        try {
            Executable executable = executable();
            return executable == null
                    ? compileSource(includes, flags, imports)
                    : Cartridge.translate(executable, packFileOf(executable, folders), flags, imports);
        } catch (CompileException e) {
            throw CartridgeLoadException.compileError(e.firstLine(), String.valueOf(e.getMessage()));
        } catch (ImportResolver.Unavailable e) {
            throw CartridgeLoadException.moduleError(cart.programName() + ": error 4: " + e.getMessage());
        } catch (OutOfMemoryError e) {
            throw CartridgeLoadException.refused(
                    cart.programName() + ": error: it is too large for the memory that Java has");
        }
    }

    /** A file that was never meant to be DIV source gets one line in the place of its errors. */
    private Cartridge compileSource(IncludeResolver includes, CompileFlags flags, ImportResolver imports)
            throws CompileException {
        SourceFile source = SourceFile.of(cart.programName(), file);
        try {
            return Cartridge.compile(source, includes, flags, imports);
        } catch (CompileException e) {
            Path program = cart.program();
            int line = InputFiles.hasExtension(program, CartridgeFiles.PROGRAM_EXTENSION) ? e.firstLine() : 0;
            throw ForeignFiles.identifyFailedSource(program, source.text())
                    .map(what -> new CompileException(line, ForeignFiles.message(source.name(), what)))
                    .orElse(e);
        }
    }

    private static PackFile packFileOf(Executable executable, Folders folders) throws CartridgeLoadException {
        OptionalInt key = executable.packFileKey();
        try {
            return key.isEmpty() ? PackFile.NONE : PackFile.find(new SearchPath(folders).list(""), key.getAsInt());
        } catch (IOException e) {
            throw CartridgeLoadException.refused(String.valueOf(e.getMessage()));
        }
    }
}
