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
        List<Expression.StringLiteral> imports,
        Sections sections,
        List<RoutineDefinition> routines,
        List<String> literals) {
    /** What all routines can name. */
    public record Sections(List<ConstantDefinition> constants, List<Declaration> globals, List<Declaration> locals) {}

    public record ConstantDefinition(Name name, Expression value) {}

    /**
     * A routine.
     *
     * @param keyword PROGRAM, PROCESS or FUNCTION
     * @param headerEnd the offset after the parameters' closing parenthesis
     * @param endKeywordStart the offset of the closing END
     */
    public record RoutineDefinition(
            TokenKind keyword,
            Name name,
            List<Parameter> parameters,
            int headerEnd,
            List<Declaration> privates,
            List<Statement> body,
            int endKeywordStart) {}

    public sealed interface Parameter {}

    /** A place that exists, or the name of a new INT. */
    public record UntypedParameter(Expression place) implements Parameter {}

    public record TypedParameter(Declaration.Variable variable) implements Parameter {}
}
