package trece.vm.compiler;

import java.util.List;
import trece.vm.compiler.bind.SemanticModel;
import trece.vm.compiler.source.Diagnostic;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.syntax.SyntaxTree;

/**
 * All that the front end knows about a program, which may have errors, for tools that work on its source.
 *
 * @param isFullyParsed false if a lexical or syntax error has left part of the source out of the tree
 */
public record SourceAnalysis(
        ProgramSource source, SyntaxTree tree, SemanticModel model, List<Diagnostic> errors, boolean isFullyParsed) {}
