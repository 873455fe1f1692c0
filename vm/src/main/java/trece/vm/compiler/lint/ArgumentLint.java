package trece.vm.compiler.lint;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.SyntaxChildren;
import trece.vm.core.builtin.Argument;
import trece.vm.core.builtin.BuiltinDeclaration;

/** Checks the arguments of built-ins against the roles that their {@link Argument} annotations declare. */
final class ArgumentLint {
    /** How many assignments are followed back to find out that a value is not an address. */
    private static final int MAX_ASSIGNMENT_CHAIN = 3;

    private final LintContext context;
    private final VariableUsage usage;
    private final Predicate<String> assetExists;

    /** The arguments that name an asset. */
    private final List<Expression> assets = new ArrayList<>();

    /** The strings that are passed to other built-ins, in lower case. The program may write a file of such a name. */
    private final Set<String> otherStrings = new HashSet<>();

    private final Map<String, Boolean> existingAssets = new HashMap<>();
    private final IdentityHashMap<Variable, Boolean> addressHolders = new IdentityHashMap<>();

    ArgumentLint(LintContext context, VariableUsage usage, Predicate<String> assetExists) {
        this.context = context;
        this.usage = usage;
        this.assetExists = assetExists;
    }

    void check() {
        for (Expression expression : context.expressions) {
            BuiltinDeclaration builtin = context.builtinOf(expression);
            if (builtin != null && expression instanceof Expression.Call call) {
                for (int i = 0; i < call.arguments().size(); i++) {
                    check(builtin, builtin.roleOf(i), call.arguments().get(i));
                }
            }
        }
        assets.forEach(this::checkAsset);
    }

    private void check(BuiltinDeclaration builtin, Argument.@Nullable Role role, Expression argument) {
        if (role == Argument.Role.ASSET_NAME) {
            assets.add(argument);
        } else if (role == Argument.Role.RETAINED_STRING) {
            checkRetainedString(builtin, argument);
        } else if (role == Argument.Role.RETAINED_ADDRESS) {
            checkRetainedAddress(builtin, argument);
        } else {
            context.stringOf(argument).ifPresent(text -> otherStrings.add(text.toLowerCase(Locale.ROOT)));
        }
    }

    private void checkAsset(Expression argument) {
        String name = context.stringOf(argument).orElse(null);
        if (name != null
                && !otherStrings.contains(name.toLowerCase(Locale.ROOT))
                && !existingAssets.computeIfAbsent(name, assetExists::test)) {
            context.warn(
                    CompileWarning.Kind.MISSING_ASSET,
                    argument,
                    "there is no file " + name + " in the cartridge",
                    "correct the name, or put the file beside the program");
        }
    }

    private void checkRetainedString(BuiltinDeclaration builtin, Expression argument) {
        BuiltinDeclaration producer = context.builtinOf(argument);
        if (producer != null && producer.about().returnsTemporary()) {
            context.warn(
                    CompileWarning.Kind.TEMPORARY_STRING,
                    argument,
                    builtin.name() + " keeps the address of this temporary string, which is emptied after one frame",
                    "assign it to a STRING variable, and pass that");
        }
    }

    private void checkRetainedAddress(BuiltinDeclaration builtin, Expression argument) {
        if (context.model.isText(argument)) {
            context.warn(
                    CompileWarning.Kind.MISSING_OFFSET,
                    argument,
                    builtin.name() + " takes the address of a number, and this is a string",
                    "to show a string, call write");
        } else if (!mayBeAddress(argument, 0)) {
            context.warn(
                    CompileWarning.Kind.MISSING_OFFSET,
                    argument,
                    builtin.name() + " takes the address of a variable, and this is a value",
                    context.variableOf(argument) != null
                            ? "write OFFSET " + context.quote(argument)
                            : "store it in a variable, and pass the OFFSET of that");
        }
    }

    /** {@code depth} counts the assignments that were followed back to reach this expression. */
    private boolean mayBeAddress(Expression expression, int depth) {
        Variable variable = context.variableOf(expression);
        if (LintContext.isAddressOf(expression) || context.model.valueOf(expression) == null) {
            return true;
        } else if (variable != null) {
            return holdsAddress(variable, depth);
        } else if (expression instanceof Expression.Call) {
            BuiltinDeclaration builtin = context.builtinOf(expression);
            return builtin == null || builtin.about().needsHeap();
        } else if (expression instanceof Expression.Infix || expression instanceof Expression.Parenthesised) {
            for (Expression operand : SyntaxChildren.operandsOf(expression)) {
                if (mayBeAddress(operand, depth)) {
                    return true;
                }
            }
            return false;
        }
        return context.constantOf(expression).isEmpty();
    }

    /** While a variable is being examined it counts as no address, so that {@code n = n + 1} proves nothing. */
    private boolean holdsAddress(Variable variable, int depth) {
        if (variable.type().pointer() || depth == MAX_ASSIGNMENT_CHAIN) {
            return true;
        }
        Boolean known = addressHolders.putIfAbsent(variable, false);
        if (known != null) {
            return known;
        }
        for (Expression value : usage.storesOf(variable).values) {
            if (mayBeAddress(value, depth + 1)) {
                addressHolders.put(variable, true);
                return true;
            }
        }
        return false;
    }
}
