package trece.vm.compiler.lint;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.SourceAnalysis;
import trece.vm.compiler.bind.SemanticModel;
import trece.vm.compiler.bind.Symbol;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.source.Diagnostic;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Identifiers;
import trece.vm.compiler.syntax.Statement;
import trece.vm.compiler.syntax.SyntaxChildren;
import trece.vm.compiler.syntax.SyntaxTree;
import trece.vm.compiler.syntax.TokenKind;
import trece.vm.core.builtin.BuiltinDeclaration;

/** What the checks share: the analysed program, flat lists of its nodes, and the warnings so far. */
final class LintContext {
    private static final Pattern SUPPRESSION = Pattern.compile("(?i)//\\s*nowarn\\b");

    final SyntaxTree tree;
    final SemanticModel model;

    /** Every statement of every routine, nested ones included. */
    final List<Statement> statements = new ArrayList<>();

    /** Every expression in those statements, subexpressions included. */
    final List<Expression> expressions = new ArrayList<>();

    private final ProgramSource source;
    private final List<CompileWarning> warnings = new ArrayList<>();

    LintContext(SourceAnalysis analysis) {
        tree = analysis.tree();
        model = analysis.model();
        source = analysis.source();
        tree.routines().forEach(routine -> addStatements(routine.body()));
    }

    private void addStatements(List<Statement> block) {
        for (Statement statement : block) {
            statements.add(statement);
            SyntaxChildren.expressionsOf(statement).forEach(this::addExpression);
            SyntaxChildren.blocksOf(statement).forEach(this::addStatements);
        }
    }

    private void addExpression(Expression expression) {
        expressions.add(expression);
        for (Expression operand : SyntaxChildren.operandsOf(expression)) {
            addExpression(operand);
        }
    }

    void warn(CompileWarning.Kind kind, Span span, String problem, String help) {
        if (span.end() != Span.UNFINISHED
                && !SUPPRESSION
                        .matcher(source.locate(source.lineAt(span.start())).text())
                        .find()) {
            warnings.add(new CompileWarning(kind, new Diagnostic(span, problem, help)));
        }
    }

    List<CompileWarning> warnings() {
        warnings.sort(
                Comparator.comparingInt(warning -> warning.diagnostic().span().start()));
        return warnings;
    }

    String quote(Span span) {
        return source.excerpt(span);
    }

    /** The span from an offset to the end of the word there. */
    Span wordAt(int offset) {
        ProgramSource.Part part = source.partAt(offset);
        int end = offset + 1;
        while (end < part.end() && Identifiers.isPart(part.file().text().charAt(end - part.offsetBase()))) {
            end++;
        }
        return Span.of(offset, end);
    }

    /** The variable or field that an expression ends in, as {@code team[i].lives} does in {@code lives}. */
    @Nullable
    Variable variableOf(Expression expression) {
        return withoutParentheses(expression) instanceof Expression.Path path
                        && model.symbolOf(path.name()) instanceof Variable variable
                ? variable
                : null;
    }

    /** The built-in that an expression calls last, which may be a string operator. */
    @Nullable
    BuiltinDeclaration builtinOf(Expression expression) {
        return model.valueOf(expression) instanceof Expr.BuiltinCall call ? call.builtin() : null;
    }

    OptionalInt constantOf(Expression expression) {
        return model.valueOf(expression) instanceof Expr.Constant constant
                ? OptionalInt.of(constant.value())
                : OptionalInt.empty();
    }

    /** The characters of a string literal, or of a constant that is defined as one. */
    Optional<String> stringOf(Expression expression) {
        if (expression instanceof Expression.StringLiteral literal) {
            return Optional.of(tree.literals().get(literal.index()));
        } else if (expression instanceof Expression.Path path
                && model.symbolOf(path.name()) instanceof Symbol.Constant constant
                && constant.text()) {
            for (SyntaxTree.ConstantDefinition definition : tree.sections().constants()) {
                if (definition.name().equals(model.declarationOf(constant))) {
                    return stringOf(definition.value());
                }
            }
        }
        return Optional.empty();
    }

    static Expression withoutParentheses(Expression expression) {
        return expression instanceof Expression.Parenthesised group ? withoutParentheses(group.inner()) : expression;
    }

    static boolean isAddressOf(Expression expression) {
        return expression instanceof Expression.Prefix prefix
                && (prefix.operator() == TokenKind.OFFSET || prefix.operator() == TokenKind.AMPERSAND);
    }
}
