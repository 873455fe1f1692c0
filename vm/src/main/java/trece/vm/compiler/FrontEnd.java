package trece.vm.compiler;

import java.util.Set;
import trece.vm.compiler.bind.Binder;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.syntax.CompilerOption;
import trece.vm.compiler.syntax.Parser;
import trece.vm.compiler.syntax.SyntaxTree;
import trece.vm.core.builtin.BuiltinTable;
import trece.vm.core.hook.ImportResolver;

/** Parses and binds a source. */
public final class FrontEnd {
    private FrontEnd() {}

    public static AnalysedProgram analyse(
            SourceFile source, Dialect dialect, BuiltinTable builtins, ImportResolver imports) throws CompileException {
        if (source.text().length() > SourceFile.MAX_LENGTH) {
            throw new CompileException(
                    1, source.name() + ": error: a source has at most " + SourceFile.MAX_LENGTH + " characters");
        }
        Diagnostics diagnostics = new Diagnostics(source);
        Set<CompilerOption> given = dialect.div1() ? Set.of(CompilerOption.EXTENDED_CONDITIONS) : Set.of();
        SyntaxTree tree = new Parser(source, diagnostics).program(given);
        diagnostics.throwIfLexicalErrors();
        Binder binder = new Binder(tree, source, dialect.strict(), builtins, diagnostics);
        Program program = binder.bind(imports);
        diagnostics.throwIfAny();
        return new AnalysedProgram(program, binder.symbols());
    }

    /** An empty program, which has only the predefined variables and their starting values. */
    public static AnalysedProgram analysePredefined(BuiltinTable builtins) throws CompileException {
        return analyse(
                SourceFile.of("empty", "PROGRAM empty; BEGIN END"), Dialect.DEFAULT, builtins, ImportResolver.NONE);
    }
}
