package trece.vm.compiler.syntax;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A whole source.
 *
 * @param routines the main program, then the processes and functions
 * @param literals every text in the source, in order
 */
public record SyntaxTree(
        Set<CompilerOption> options,
        @Nullable Expression maxProcesses,
        List<Expression.Literal> imports,
        Sections sections,
        List<Block> routines,
        List<String> literals) {
    /** What all routines can name. */
    public record Sections(List<Definition> constants, List<Declaration> globals, List<Declaration> locals) {}

    public record Definition(Name name, Expression value) {}

    /**
     * A routine.
     *
     * @param keyword PROGRAM, PROCESS or FUNCTION
     * @param headerEnd the offset after the parameters' closing parenthesis
     * @param last the offset of the closing END
     */
    public record Block(
            TokenKind keyword,
            Name name,
            List<Parameter> parameters,
            int headerEnd,
            List<Declaration> privates,
            List<Statement> body,
            int last) {}

    public sealed interface Parameter {}

    /** A place that exists, or the name of a new INT. */
    public record Untyped(Expression place) implements Parameter {}

    public record Typed(Declaration.Variable variable) implements Parameter {}
}
