package trece.vm.compiler;

import java.util.Set;
import trece.vm.builtin.BuiltinTable;
import trece.vm.compiler.bind.Binder;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.syntax.Option;
import trece.vm.compiler.syntax.Parser;
import trece.vm.compiler.syntax.Tree;
import trece.vm.hook.Imports;

/** Parses and binds a source. */
public final class FrontEnd {
    private FrontEnd() {}

    public static Analysis analyse(SourceFile source, Dialect dialect, BuiltinTable builtins, Imports imports)
            throws CompileException {
        if (source.text().length() > SourceFile.MAX_LENGTH) {
            throw new CompileException(
                    1, source.name() + ": error: a source has at most " + SourceFile.MAX_LENGTH + " characters");
        }
        Diagnostics diagnostics = new Diagnostics(source);
        Set<Option> given = dialect.div1() ? Set.of(Option.EXTENDED_CONDITIONS) : Set.of();
        Tree tree = new Parser(source, diagnostics).program(given);
        diagnostics.throwIfBadTokens();
        Binder binder = new Binder(tree, source, dialect.strict(), builtins, diagnostics);
        Program program = binder.bind(imports);
        diagnostics.throwIfAny();
        return new Analysis(program, binder.symbols());
    }
}
