package trece.vm.compiler.lint;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.bind.RoutineSymbol;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.syntax.Declaration;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.Statement;
import trece.vm.compiler.syntax.SyntaxChildren;
import trece.vm.compiler.syntax.SyntaxTree;
import trece.vm.compiler.syntax.TokenKind;

/** What is stored in each variable anywhere in the program. DIV has one type, so the checks guess a purpose from this. */
final class VariableUsage {
    private final LintContext context;
    private final IdentityHashMap<Variable, Stores> stores = new IdentityHashMap<>();

    /** What is known of one variable. */
    static final class Stores {
        /** Its initialiser, the right side of each {@code =}, and each argument if it is a parameter. */
        final List<Expression> values = new ArrayList<>();

        /** Whether it is a FROM counter, or the target of {@code ++}, {@code --}, {@code +=} or {@code -=}. */
        boolean isStepped;
    }

    VariableUsage(LintContext context) {
        this.context = context;
        addInitialisers(context.tree.sections().globals());
        addInitialisers(context.tree.sections().locals());
        context.tree.routines().forEach(routine -> addInitialisers(routine.privates()));
        context.expressions.forEach(this::addStore);
        for (Statement statement : context.statements) {
            if (statement instanceof Statement.From loop) {
                storesOf(loop.counter()).isStepped = true;
            }
        }
    }

    Stores storesOf(Variable variable) {
        return stores.computeIfAbsent(variable, key -> new Stores());
    }

    /** The result is discarded if the name is not a variable. */
    private Stores storesOf(@Nullable Name name) {
        return name != null && context.model.symbolOf(name) instanceof Variable variable
                ? storesOf(variable)
                : new Stores();
    }

    private Stores storesOf(Expression target) {
        Variable variable = context.variableOf(target);
        return variable == null ? new Stores() : storesOf(variable);
    }

    private void addInitialisers(List<Declaration> declarations) {
        for (Declaration declaration : declarations) {
            if (declaration instanceof Declaration.Struct struct) {
                addInitialisers(struct.fields());
            } else if (declaration instanceof Declaration.Variable variable) {
                if (variable.value() != null) {
                    storesOf(variable.name()).values.add(variable.value());
                } else if (variable.list() != null) {
                    addItems(variable.list().items(), storesOf(variable.name()));
                }
            }
        }
    }

    private static void addItems(List<Declaration.Item> items, Stores table) {
        for (Declaration.Item item : items) {
            if (item instanceof Declaration.Repetition repetition) {
                addItems(repetition.items(), table);
            } else if (item instanceof Declaration.SingleItem single && single.value() != null) {
                table.values.add(single.value());
            }
        }
    }

    private void addStore(Expression expression) {
        if (expression instanceof Expression.Assignment assignment) {
            TokenKind operator = assignment.operator();
            if (operator == TokenKind.ASSIGN) {
                storesOf(assignment.target()).values.add(assignment.value());
            } else if (operator == TokenKind.PLUS_ASSIGN || operator == TokenKind.MINUS_ASSIGN) {
                storesOf(assignment.target()).isStepped = true;
            }
        } else if (expression instanceof Expression.Postfix postfix) {
            storesOf(postfix.operand()).isStepped = true;
        } else if (expression instanceof Expression.Prefix prefix
                && (prefix.operator() == TokenKind.INCREMENT || prefix.operator() == TokenKind.DECREMENT)) {
            storesOf(prefix.operand()).isStepped = true;
        } else if (expression instanceof Expression.Call call
                && context.model.symbolOf(call.name()) instanceof RoutineSymbol callee
                && callee.index() >= 0) {
            List<SyntaxTree.Parameter> parameters =
                    context.tree.routines().get(callee.index()).parameters();
            for (int i = 0; i < Math.min(parameters.size(), call.arguments().size()); i++) {
                storesOf(SyntaxChildren.nameOf(parameters.get(i)))
                        .values
                        .add(call.arguments().get(i));
            }
        }
    }
}
