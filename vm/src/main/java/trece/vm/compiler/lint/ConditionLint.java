package trece.vm.compiler.lint;

import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.OptionalInt;
import java.util.Set;
import trece.vm.compiler.bind.DataType;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Statement;
import trece.vm.compiler.syntax.SyntaxChildren;
import trece.vm.compiler.syntax.TokenKind;
import trece.vm.core.builtin.BuiltinDeclaration;

/** Checks what statements test: conditions, in which an even value is false, and the labels of SWITCH. */
final class ConditionLint {
    /** The predefined variables that programs are tempted to test, although they hold codes or counts. */
    private static final Set<String> PREDEFINED_COUNTS = Set.of("ascii", "scan_code", "timer", "files", "graph");

    private static final Set<Operator> ARITHMETIC =
            Set.of(Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.DIVIDE, Operator.REMAINDER);

    /** How many variables are followed from one that is tested, which bounds the recursion. */
    private static final int MAX_COPIES = 16;

    private final LintContext context;
    private final VariableUsage usage;
    private final IdentityHashMap<Variable, Boolean> counts = new IdentityHashMap<>();

    ConditionLint(LintContext context, VariableUsage usage) {
        this.context = context;
        this.usage = usage;
    }

    void check() {
        for (Statement statement : context.statements) {
            SyntaxChildren.conditionsOf(statement).forEach(this::checkCondition);
            if (statement instanceof Statement.Switch choice) {
                choice.arms().forEach(arm -> arm.labels().forEach(label -> checkLabel(choice.value(), label)));
            }
        }
    }

    private void checkCondition(Expression written) {
        Expression condition = LintContext.withoutParentheses(written);
        if (condition instanceof Expression.Prefix prefix && prefix.operator() == TokenKind.NOT) {
            checkCondition(prefix.operand());
        } else if (condition instanceof Expression.Infix infix) {
            checkInfix(infix);
        } else if (isCount(condition)) {
            warnOfCount(condition);
        }
    }

    private void checkInfix(Expression.Infix infix) {
        OptionalInt right = context.constantOf(infix.right());
        switch (infix.operator()) {
            case AND, AMPERSAND -> checkAnd(infix, right.isPresent() ? right : context.constantOf(infix.left()));
            case OR -> {
                checkCondition(infix.left());
                checkCondition(infix.right());
            }
            case MOD -> {
                if (right.orElse(0) > 2) {
                    warnOfCount(infix);
                }
            }
            default -> {}
        }
    }

    /** With a constant operand, AND is a mask, and {@code n & 1} tests for an odd number on purpose. */
    private void checkAnd(Expression.Infix infix, OptionalInt mask) {
        if (mask.isEmpty()) {
            checkCondition(infix.left());
            checkCondition(infix.right());
        } else if (isPositiveAndEven(mask.getAsInt())) {
            context.warn(
                    CompileWarning.Kind.EVEN_CONDITION,
                    infix,
                    "this is always even, so it is always false",
                    "write (" + context.quote(infix) + ") <> 0");
        }
    }

    private void warnOfCount(Expression condition) {
        context.warn(
                CompileWarning.Kind.EVEN_CONDITION,
                condition,
                "this number is used as a condition, which is false whenever it is even",
                "write " + context.quote(condition) + " <> 0, or add & 1 if you mean odd");
    }

    private boolean isCount(Expression expression) {
        Variable variable = context.variableOf(expression);
        if (variable != null) {
            return counts.computeIfAbsent(variable, this::holdsCount);
        }
        return callsCountingBuiltin(expression)
                || (expression instanceof Expression.Postfix postfix && isCount(postfix.operand()));
    }

    /**
     * A variable is a count if it is stepped or holds a length, or if it is set to even constants and never to an odd one.
     * One that is set to both is a state, whose parity real games test on purpose. One that is given a value of unknown
     * kind may hold a truth value or an id.
     */
    private boolean holdsCount(Variable variable) {
        if (variable.predefined()) {
            return PREDEFINED_COUNTS.contains(variable.name());
        }
        VariableUsage.Stores stores = usage.storesOf(variable);
        boolean counted = stores.isStepped;
        boolean even = false;
        boolean mayBeOdd = false;
        for (Expression value : stores.values) {
            OptionalInt constant = context.constantOf(value);
            if (!isNumber(value, new HashSet<>(Set.of(variable)))) {
                return false;
            }
            counted |= callsCountingBuiltin(value)
                    || (value instanceof Expression.Infix sum && variable.equals(context.variableOf(sum.left())));
            even |= isPositiveAndEven(constant.orElse(0));
            mayBeOdd |= constant.orElse(1) % 2 != 0;
        }
        return counted || (even && !mayBeOdd);
    }

    /** A copy of a variable is a number if all that the variable is given is, as in {@code score = saved_score}. */
    private boolean isNumber(Expression value, Set<Variable> visited) {
        if (context.constantOf(value).isPresent() || isArithmetic(value) || callsCountingBuiltin(value)) {
            return true;
        }
        Variable source = context.variableOf(value);
        if (source == null || source.predefined() || visited.size() > MAX_COPIES) {
            return false;
        }
        return !visited.add(source)
                || usage.storesOf(source).values.stream().allMatch(stored -> isNumber(stored, visited));
    }

    private boolean isArithmetic(Expression value) {
        return context.model.valueOf(value) instanceof Expr.Binary binary && ARITHMETIC.contains(binary.operator());
    }

    private boolean callsCountingBuiltin(Expression expression) {
        BuiltinDeclaration builtin = context.builtinOf(expression);
        return builtin != null && builtin.about().returnsCount();
    }

    private static boolean isPositiveAndEven(int value) {
        return value > 0 && value % 2 == 0;
    }

    /** A string constant can match a variable that was assigned it, but each literal has an address of its own. */
    private void checkLabel(Expression subject, Statement.Label label) {
        Expression low = label.low();
        Variable variable = context.variableOf(subject);
        boolean holdsNoAddress = variable != null
                && !variable.type().pointer()
                && !variable.type().is(DataType.Kind.INT);
        if (low instanceof Expression.StringLiteral
                || (holdsNoAddress && context.stringOf(low).isPresent())) {
            boolean oneCharacter = context.stringOf(low).orElse("").length() == 1 && !context.model.isText(subject);
            context.warn(
                    CompileWarning.Kind.STRING_CASE,
                    low,
                    "this CASE never matches, because SWITCH compares the string's address",
                    oneCharacter
                            ? "write CASE char(" + context.quote(low) + ")"
                            : "compare strings with IF (" + context.quote(subject) + " == " + context.quote(low) + ")");
        }
    }
}
