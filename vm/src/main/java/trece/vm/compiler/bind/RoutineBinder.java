package trece.vm.compiler.bind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Routine;
import trece.vm.compiler.ir.Stmt;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.Declaration;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.SyntaxTree;
import trece.vm.compiler.syntax.TokenKind;

/** Binds one routine: its parameters, its privates and its body. */
final class RoutineBinder {
    private final BindContext context;
    private final ExpressionBinder expressions;
    private final DataBinder data;
    private final DeclarationSection record;
    private final List<Variable> privates = new ArrayList<>();

    /** The new parameters that PRIVATE may still redeclare. Each may be redeclared once. */
    private final Map<String, Variable> repeatable = new HashMap<>();

    RoutineBinder(BindContext context, ExpressionBinder expressions, DataBinder data, int localCells) {
        this.context = context;
        this.expressions = expressions;
        this.data = data;
        record = DeclarationSection.privatesAfter(localCells);
    }

    List<Variable> privates() {
        return privates;
    }

    Routine bind(SyntaxTree.RoutineDefinition block, int index) {
        context.scope().enterRoutine();
        RoutineSymbol callee = define(block.name(), index);
        context.model().declared(block.name(), callee);
        List<Expr> prologue = new ArrayList<>();
        for (SyntaxTree.Parameter parameter : block.parameters()) {
            prologue.add(parameter(parameter, new Expr.Temp(prologue.size())));
        }
        checkArity(callee, block);
        SegmentBuilder cells = record.cells();
        int parameterCells = cells.size();
        declarePrivates(block.privates());
        List<Stmt> body = new StatementBinder(context, expressions).block(block.body());
        return new Routine(
                block.name().spelling(),
                kindOf(block.keyword()),
                callee.type(),
                prologue.size(),
                cells.build(0, parameterCells),
                prologue,
                cells.build(parameterCells, cells.size()),
                body,
                context.line(block.name()),
                context.source().lineAt(block.endKeywordStart()));
    }

    private static Routine.Kind kindOf(TokenKind keyword) {
        return keyword == TokenKind.PROGRAM
                ? Routine.Kind.MAIN
                : keyword == TokenKind.PROCESS ? Routine.Kind.PROCESS : Routine.Kind.FUNCTION;
    }

    private RoutineSymbol define(Name name, int index) {
        Symbol symbol = context.scope().findDeclared(name);
        if (symbol == null) {
            return context.scope().declareRoutine(name);
        } else if (symbol instanceof RoutineSymbol callee && callee.index == index) {
            return callee;
        }
        if (index > 0) {
            context.scope().checkUndeclared(name);
        }
        return new RoutineSymbol(name, index);
    }

    private void checkArity(RoutineSymbol callee, SyntaxTree.RoutineDefinition block) {
        int arity = block.parameters().size();
        Name call = callee.arityFixedAt;
        Span closer = Span.of(block.headerEnd() - 1, block.headerEnd());
        if (!context.diagnostics().isOutsideErrorRegion(closer)) {
            return;
        } else if (arity > Routine.MAX_PARAMETERS) {
            context.error(
                    block.name(), "there can be at most " + Routine.MAX_PARAMETERS + " parameters", "pass a pointer");
        } else if (call != null && callee.arity != arity) {
            String problem =
                    callee.name() + " has " + arity + (arity == 1 ? " parameter" : " parameters") + ", but the call on "
                            + context.source().describeLine(call.start(), closer.start()) + " gives it " + callee.arity;
            context.error(closer, problem, "a call gives exactly one argument for each parameter");
        }
        callee.arity = arity;
        callee.arityFixedAt = block.name();
    }

    private Expr parameter(SyntaxTree.Parameter parameter, Expr argument) {
        Expression place;
        if (parameter instanceof SyntaxTree.TypedParameter typed) {
            Name name = typed.variable().name();
            declareParameter(typed.variable());
            place = new Expression.Path(null, name, List.of(), name.start(), name.end());
        } else {
            place = ((SyntaxTree.UntypedParameter) parameter).place();
            if (place instanceof Expression.Path path
                    && path.isPlainName()
                    && !(context.scope().findDeclared(path.name()) instanceof Variable)) {
                declareParameter(
                        new Declaration.Variable(Declaration.Type.INT, path.name(), List.of(), null, null, false));
            }
        }
        return expressions.assignments().storeArgument(argument, expressions.bindOutermost(place), place);
    }

    private void declareParameter(Declaration.Variable parameter) {
        Variable variable = data.declare(parameter, record);
        privates.add(variable);
        repeatable.put(parameter.name().key(), variable);
    }

    /** After a repeated parameter, DIV forgets the declaration's type, unless it is a struct pointer. */
    private void declarePrivates(List<Declaration> declarations) {
        boolean typeLost = false;
        for (Declaration declaration : declarations) {
            if (!(declaration instanceof Declaration.Variable variable)) {
                privates.add(data.declare(declaration, record));
                continue;
            }
            typeLost &= variable.inheritsType();
            Declaration.Variable effective = typeLost ? asInt(variable) : variable;
            Variable parameter = repeatable.remove(effective.name().key());
            if (parameter == null) {
                privates.add(data.declare(effective, record));
            } else {
                context.model().used(effective.name(), parameter);
                checkRedeclaredParameter(effective, parameter.type());
                typeLost = effective.type().keyword() != TokenKind.STRUCT;
            }
        }
    }

    private static Declaration.Variable asInt(Declaration.Variable variable) {
        return new Declaration.Variable(
                Declaration.Type.INT, variable.name(), variable.bounds(), variable.value(), variable.list(), true);
    }

    private void checkRedeclaredParameter(Declaration.Variable repeat, DataType parameter) {
        Name name = repeat.name();
        DataType type = data.typeOf(repeat);
        if (!type.describe().equals(parameter.describe()) || type.struct() != parameter.struct()) {
            context.error(name, name.spelling() + " is already a parameter, of another type", "choose another name");
        } else if (repeat.value() != null || repeat.list() != null) {
            context.error(name, name.spelling() + " is a parameter, so it starts as its argument", "");
        }
    }
}
