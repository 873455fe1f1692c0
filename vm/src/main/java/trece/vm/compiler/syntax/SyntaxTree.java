package trece.vm.compiler.syntax;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The syntax tree of a whole program.
 *
 * @param routines the main program, then the processes and functions
 * @param literals every string literal in the source, in order
 */
public record SyntaxTree(
        Set<CompilerOption> options,
        @Nullable Expression maxProcesses,
        List<Expression.StringLiteral> imports,
        Sections sections,
        List<RoutineDefinition> routines,
        List<String> literals) {
    /** The declarations that every routine can use. */
    public record Sections(List<ConstantDefinition> constants, List<Declaration> globals, List<Declaration> locals) {}

    public record ConstantDefinition(Name name, Expression value) {}

    /**
     * The main program, a process or a function.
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

    /** An existing variable, which receives the argument, or the name of a new INT. */
    public record UntypedParameter(Expression place) implements Parameter {}

    public record TypedParameter(Declaration.Variable variable) implements Parameter {}
}
