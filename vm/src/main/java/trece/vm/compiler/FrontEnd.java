package trece.vm.compiler;

import trece.vm.compiler.bind.Binder;
import trece.vm.compiler.bind.SemanticModel;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.IncludeResolver;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.Parser;
import trece.vm.compiler.syntax.SyntaxTree;
import trece.vm.core.builtin.BuiltinTable;
import trece.vm.core.hook.ImportResolver;

/** Parses and binds a source. */
public final class FrontEnd {
    private static final String TOO_LONG = "a source has at most " + SourceFile.MAX_LENGTH + " characters";

    private FrontEnd() {}

    /** Analyses a program to run it. The files that it includes are added to {@code source}. */
    public static AnalysedProgram analyse(
            ProgramSource source,
            IncludeResolver includes,
            CompileFlags flags,
            BuiltinTable builtins,
            ImportResolver imports)
            throws CompileException {
        if (source.length() > SourceFile.MAX_LENGTH) {
            throw new CompileException(1, source.name() + ": error: " + TOO_LONG);
        }
        Diagnostics diagnostics = new Diagnostics(source);
        SyntaxTree tree = new Parser(source, includes, diagnostics).program(flags.div1());
        diagnostics.throwIfLexicalErrors();
        Binder binder = new Binder(tree, source, flags.strict(), builtins, diagnostics, new SemanticModel(false));
        Program program = binder.bind(imports);
        diagnostics.throwIfAny();
        return new AnalysedProgram(program, binder.symbols());
    }

    /** Analyses as much of a program as its errors allow, and records what each name refers to. */
    public static SourceAnalysis analyseForTools(
            SourceFile main,
            IncludeResolver includes,
            CompileFlags flags,
            BuiltinTable builtins,
            ImportResolver imports) {
        boolean tooLong = main.text().length() > SourceFile.MAX_LENGTH;
        ProgramSource source = ProgramSource.of(tooLong ? SourceFile.of(main.name(), "") : main);
        Diagnostics diagnostics = new Diagnostics(source);
        if (tooLong) {
            diagnostics.lexicalError(Span.of(0, 0), TOO_LONG, "");
        }
        SyntaxTree tree = new Parser(source, includes, diagnostics).program(flags.div1());
        SemanticModel model = new SemanticModel(true);
        new Binder(tree, source, flags.strict(), builtins, diagnostics, model).bind(imports);
        boolean isFullyParsed = !diagnostics.hasLexicalErrors() && !diagnostics.hasSyntaxErrors();
        return new SourceAnalysis(source, tree, model, diagnostics.errors(), isFullyParsed);
    }

    /** An empty program, which has only the predefined variables and their starting values. */
    public static AnalysedProgram analysePredefined(BuiltinTable builtins) throws CompileException {
        return analyse(
                ProgramSource.of(SourceFile.of("empty", "PROGRAM empty; BEGIN END")),
                IncludeResolver.NONE,
                CompileFlags.DEFAULT,
                builtins,
                ImportResolver.NONE);
    }
}
