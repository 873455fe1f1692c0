package trece.vm.compiler.bind;

import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.syntax.Parser;
import trece.vm.compiler.syntax.SyntaxTree;

/**
 * The constants and variables that every program starts with. They are declared once, in DIV source, for the compiler
 * and the manual. Each name has a line of its own, which ends in a comment with its meaning. A comment that starts with
 * {@code #} is a heading in the manual.
 */
public final class Predefined {
    public static final SourceFile SOURCE =
            SourceFile.of("predefined", PredefinedConstants.SOURCE + PredefinedVariables.SOURCE);

    private Predefined() {}

    public static SyntaxTree.Sections parse() {
        return new Parser(SOURCE, new Diagnostics(SOURCE)).sections();
    }
}
