package trece.vm.compiler.bind;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Expression.Call;
import trece.vm.compiler.syntax.Name;
import trece.vm.core.builtin.Argument;
import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.core.hook.ExternalFunction;

/** Lowers calls and {@code TYPE}, the two constructs in which a name may be used before its definition. */
final class CallBinder {
    /** The kinds of key field that {@code qsort} distinguishes. */
    private static final int SORT_NUMBER = 0;

    private static final int SORT_STRING = 1;
    private static final int SORT_STRING_POINTER = 2;

    private final BindContext context;
    private final ExpressionBinder expressions;
    private final PathBinder paths;

    CallBinder(BindContext context, ExpressionBinder expressions, PathBinder paths) {
        this.context = context;
        this.expressions = expressions;
        this.paths = paths;
    }

    Operand call(Call call) {
        Name name = call.name();
        Symbol found = context.scope().find(name);
        Symbol symbol = found != null ? found : context.scope().declareRoutine(name);
        context.model().used(name, symbol);
        if (symbol instanceof RoutineSymbol callee && !callee.isMain()) {
            return routine(call, callee);
        } else if (symbol instanceof Symbol.BuiltIn builtin) {
            return builtin.declaration().about().takesStructAndField()
                    ? sort(call, builtin.declaration())
                    : builtin(call, builtin.declaration());
        } else if (symbol instanceof Symbol.External external) {
            ExternalFunction function = external.function();
            List<Expr> arguments = arguments(call);
            return arguments.size() == function.arity()
                    ? Operand.of(new Expr.ExternalCall(function, arguments, context.line(call)))
                            .withText(function.returnsText())
                    : arityError(call, function.arity(), "the module " + function.module() + " defines it");
        }
        return context.error(name, name.spelling() + " is " + symbol.describe() + ", and cannot be called", "");
    }

    private Operand routine(Call call, RoutineSymbol callee) {
        List<Expr> arguments = arguments(call);
        Name arityFixedAt = callee.arityFixedAt;
        if (!context.diagnostics().isOutsideErrorRegion(call)) {
            return Operand.ERROR;
        } else if (arityFixedAt == null) {
            callee.arity = arguments.size();
            callee.arityFixedAt = callee.reportUndefinedAt = call.name();
        } else if (arguments.size() != callee.arity) {
            return arityError(
                    call, callee.arity, "see " + context.source().describeLine(arityFixedAt.start(), call.start()));
        }
        return Operand.of(new Expr.Call(callee.index, arguments, context.line(call)));
    }

    private Operand builtin(Call call, BuiltinDeclaration builtin) {
        if (lacksType(call, builtin)) {
            return Operand.ERROR;
        }
        List<Expr> arguments = arguments(call);
        if (arguments.size() != builtin.arity()) {
            return arityError(call, builtin.arity(), usage(builtin));
        }
        return Operand.of(new Expr.BuiltinCall(builtin, arguments, context.line(call)))
                .withText(builtin.about().returnsText());
    }

    /** Reports a bare process name where a built-in takes a process type, as in {@code collision(enemy)}. */
    private boolean lacksType(Call call, BuiltinDeclaration builtin) {
        for (int i = 0; i < Math.min(call.arguments().size(), builtin.arity()); i++) {
            if (call.arguments().get(i) instanceof Expression.Path path
                    && path.isPlainName()
                    && namesProcessType(path.name())
                    && builtin.roleOf(i) == Argument.Role.PROCESS_TYPE) {
                String name = path.name().spelling();
                context.error(path, name + " needs TYPE before it here", "write TYPE " + name);
                return true;
            }
        }
        return false;
    }

    private boolean namesProcessType(Name name) {
        Symbol symbol = context.scope().findDeclared(name);
        return (symbol == null || symbol instanceof RoutineSymbol)
                && (context.scope().isRoutine(name) || context.modules().entityType(name) != null);
    }

    /** Translates the names of a struct and a field into the addresses and sizes that the built-in takes. */
    private Operand sort(Call call, BuiltinDeclaration builtin) {
        if (call.arguments().size() != 3) {
            return arityError(call, 3, usage(builtin));
        }
        Variable table = sortedStruct(call.arguments().get(0), builtin);
        Name key = table == null ? null : plainName(call.arguments().get(1), builtin);
        Variable field =
                table == null || key == null ? null : paths.field(table.type().structType(), key);
        if (table == null || field == null) {
            return Operand.ERROR;
        }
        DataType type = field.type();
        int kind =
                type.kind() != DataType.Kind.STRING ? SORT_NUMBER : type.pointer() ? SORT_STRING_POINTER : SORT_STRING;
        List<Expr> arguments = List.of(
                Address.of(table).toExpr(),
                new Expr.Constant((int) table.type().elementCount()),
                new Expr.Constant(table.type().structType().cells()),
                new Expr.Constant(field.offset()),
                new Expr.Constant(kind),
                expressions.bind(call.arguments().get(2), TextCoercion.NONE).value());
        return Operand.of(new Expr.BuiltinCall(builtin, arguments, context.line(call)));
    }

    private @Nullable Variable sortedStruct(Expression argument, BuiltinDeclaration builtin) {
        Name name = plainName(argument, builtin);
        Variable table = name == null ? null : context.scope().resolveVariable(name);
        if (table != null && !table.type().is(DataType.Kind.STRUCT)) {
            context.error(
                    argument, builtin.name() + " sorts a struct, and " + table.name() + " is not one", usage(builtin));
            return null;
        }
        return table;
    }

    private @Nullable Name plainName(Expression argument, BuiltinDeclaration builtin) {
        if (argument instanceof Expression.Path path && path.isPlainName()) {
            return path.name();
        }
        context.error(argument, builtin.name() + " needs a plain name here", usage(builtin));
        return null;
    }

    private static String usage(BuiltinDeclaration builtin) {
        return "write " + builtin.signature();
    }

    private List<Expr> arguments(Call call) {
        List<Expr> arguments = new ArrayList<>(call.arguments().size());
        for (Expression argument : call.arguments()) {
            arguments.add(expressions.bind(argument, TextCoercion.NONE).value());
        }
        return arguments;
    }

    /** DIV counts the arguments at the closing parenthesis, and reports the line of the token before it. */
    private Operand arityError(Call call, int arity, String help) {
        List<Expression> arguments = call.arguments();
        int lastEnd = (arguments.isEmpty() ? call.name() : arguments.get(arguments.size() - 1)).end();
        Span tail = Span.of(lastEnd - 1, call.end());
        String problem = call.name().spelling() + " takes " + arity + (arity == 1 ? " argument" : " arguments")
                + ", but this call has " + call.arguments().size();
        return context.error(context.line(tail) == context.line(call) ? call : tail, problem, help);
    }

    Operand typeOf(Name name) {
        Symbol symbol = context.scope().findDeclared(name);
        Integer entity = context.modules().entityType(name);
        if (symbol instanceof Variable variable
                && variable.predefined()
                && name.key().equals("mouse")) {
            context.model().used(name, variable);
            return Operand.of(0);
        } else if (entity != null && !context.scope().isRoutine(name)) {
            return Operand.of(entity);
        }
        Symbol named = symbol == null ? context.scope().declareRoutine(name) : symbol;
        context.model().used(name, named);
        if (!(named instanceof RoutineSymbol callee)) {
            return context.error(name, "TYPE needs a process, but " + name.spelling() + " is " + named.describe(), "");
        }
        if (callee.arityFixedAt == null) {
            callee.reportUndefinedAt = name;
        }
        return Operand.of(callee.type());
    }
}
