package trece.vm.compiler.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Generic access to the children of syntax nodes, for passes that treat all kinds of node alike. */
public final class SyntaxChildren {
    private SyntaxChildren() {}

    public static List<Expression> operandsOf(Expression expression) {
        if (expression instanceof Expression.Path path) {
            return path.owner() == null ? path.indexes() : joined(List.of(path.owner()), path.indexes());
        } else if (expression instanceof Expression.Infix infix) {
            return List.of(infix.left(), infix.right());
        } else if (expression instanceof Expression.Assignment assignment) {
            return List.of(assignment.target(), assignment.value());
        } else if (expression instanceof Expression.Call call) {
            return call.arguments();
        } else if (expression instanceof Expression.Parenthesised group) {
            return List.of(group.inner());
        } else if (expression instanceof Expression.Prefix prefix) {
            return List.of(prefix.operand());
        } else if (expression instanceof Expression.Postfix postfix) {
            return List.of(postfix.operand());
        } else if (expression instanceof Expression.Indirect indirect) {
            return List.of(indirect.address());
        }
        return List.of();
    }

    /** The expressions that a statement evaluates when it runs, not counting those of its blocks. */
    public static List<Expression> expressionsOf(Statement statement) {
        if (statement instanceof Statement.ExpressionStatement action) {
            return List.of(action.expression());
        } else if (statement instanceof Statement.For loop) {
            return joined(loop.initialisers(), joined(loop.tests(), loop.steps()));
        } else if (statement instanceof Statement.Simple simple && simple.value() != null) {
            return List.of(simple.value());
        } else if (statement instanceof Statement.Switch choice) {
            List<Expression> all = new ArrayList<>(List.of(choice.value()));
            choice.arms().forEach(arm -> arm.labels().forEach(label -> all.addAll(endsOf(label))));
            return all;
        }
        return conditionsOf(statement);
    }

    /** The expressions that a statement tests for truth. */
    public static List<Expression> conditionsOf(Statement statement) {
        if (statement instanceof Statement.If branch) {
            return List.of(branch.condition());
        } else if (statement instanceof Statement.Repeat loop) {
            return List.of(loop.condition());
        }
        return statement instanceof Statement.For loop ? loop.tests() : List.of();
    }

    public static List<Expression> endsOf(Statement.Label label) {
        return label.high() == null ? List.of(label.low()) : List.of(label.low(), label.high());
    }

    public static List<List<Statement>> blocksOf(Statement statement) {
        if (statement instanceof Statement.If branch) {
            return List.of(branch.then(), branch.otherwise());
        } else if (statement instanceof Statement.Switch choice) {
            return choice.arms().stream().map(Statement.Arm::body).toList();
        } else if (statement instanceof Statement.For loop) {
            return List.of(loop.body());
        } else if (statement instanceof Statement.From loop) {
            return List.of(loop.body());
        } else if (statement instanceof Statement.Repeat loop) {
            return List.of(loop.body());
        }
        return statement instanceof Statement.Clone clone ? List.of(clone.body()) : List.of();
    }

    /** The name that a parameter declares or stores into; null if it is an element or a field. */
    public static @Nullable Name nameOf(SyntaxTree.Parameter parameter) {
        if (parameter instanceof SyntaxTree.TypedParameter typed) {
            return typed.variable().name();
        }
        return ((SyntaxTree.UntypedParameter) parameter).place() instanceof Expression.Path path && path.isPlainName()
                ? path.name()
                : null;
    }

    private static List<Expression> joined(List<Expression> first, List<Expression> second) {
        List<Expression> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }
}
