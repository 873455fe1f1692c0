package trece.vm.compiler;

import java.util.List;
import trece.vm.Cartridge;
import trece.vm.TestRig;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.IncludeResolver;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.SourceFile;
import trece.vm.core.hook.ImportResolver;

/** Short ways to compile and run a source. */
public final class Sources {
    private Sources() {}

    public static String program(String declarations, String statements) {
        return "PROGRAM test; " + declarations + " BEGIN " + statements + " END";
    }

    public static List<String> said(String source) {
        return TestRig.boot(source).run(3).said();
    }

    public static AnalysedProgram analyse(String source) throws CompileException {
        return FrontEnd.analyse(
                ProgramSource.of(SourceFile.of("test.prg", source)),
                IncludeResolver.NONE,
                CompileFlags.DEFAULT,
                Cartridge.builtins(),
                ImportResolver.NONE);
    }

    public static CompileException failure(String source) {
        try {
            analyse(source);
        } catch (CompileException e) {
            return e;
        }
        throw new AssertionError("this compiles: " + source);
    }
}
