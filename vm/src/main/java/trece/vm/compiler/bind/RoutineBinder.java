package trece.vm.compiler.bind;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Routine;
import trece.vm.compiler.ir.Stmt;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.Data;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.Token;
import trece.vm.compiler.syntax.Tree;

/** Binds one routine: its parameters, its privates and its body. */
final class RoutineBinder {
    /** The most that a JVM method takes is 255, and the generated code needs a few for itself. */
    static final int MAX_PARAMETERS = 200;

    private final Unit unit;
    private final ExpressionBinder expressions;
    private final DataBinder data;
    private final Section record;
    private final List<Variable> privates = new ArrayList<>();

    /** The new parameters that PRIVATE has not repeated. */
    private final Map<String, Variable> repeatable = new HashMap<>();

    RoutineBinder(Unit unit, ExpressionBinder expressions, DataBinder data, int localCells) {
        this.unit = unit;
        this.expressions = expressions;
        this.data = data;
        record = Section.privatesAfter(localCells);
    }

    List<Variable> privates() {
        return privates;
    }

    Routine bind(Tree.Block block, int index) {
        unit.scope().enterRoutine();
        Callee callee = define(block.name(), index);
        List<Expr> prologue = new ArrayList<>();
        for (Tree.Parameter parameter : block.parameters()) {
            prologue.add(parameter(parameter, new Expr.Temp(prologue.size())));
        }
        settleArity(callee, block);
        Segment cells = record.cells();
        int parameterCells = cells.size();
        declarePrivates(block.privates());
        List<Stmt> body = new StatementBinder(unit, expressions).block(block.body());
        return new Routine(
                block.name().spelling(),
                kindOf(block.keyword()),
                callee.type(),
                prologue.size(),
                cells.image(0, parameterCells),
                prologue,
                cells.image(parameterCells, cells.size()),
                body,
                unit.line(block.name()),
                unit.source().lineAt(block.last()));
    }

    private static Routine.Kind kindOf(Token keyword) {
        return keyword == Token.PROGRAM
                ? Routine.Kind.MAIN
                : keyword == Token.PROCESS ? Routine.Kind.PROCESS : Routine.Kind.FUNCTION;
    }

    private Callee define(Name name, int index) {
        Symbol symbol = unit.scope().taken(name);
        if (symbol == null) {
            return unit.scope().mention(name);
        } else if (symbol instanceof Callee callee && callee.index == index) {
            return callee;
        }
        if (index > 0) {
            unit.scope().checkFree(name);
        }
        return new Callee(name, index);
    }

    private void settleArity(Callee callee, Tree.Block block) {
        int arity = block.parameters().size();
        Name call = callee.fixedBy;
        Span closer = Span.of(block.headerEnd() - 1, block.headerEnd());
        if (!unit.diagnostics().isSound(closer)) {
            return;
        } else if (arity > MAX_PARAMETERS) {
            unit.error(block.name(), "there can be at most " + MAX_PARAMETERS + " parameters", "pass a pointer");
        } else if (call != null && callee.arity != arity) {
            String problem = callee.name() + " has " + arity + (arity == 1 ? " parameter" : " parameters")
                    + ", but the call on line " + unit.line(call) + " gives it " + callee.arity;
            unit.error(closer, problem, "a call gives exactly one argument for each parameter");
        }
        callee.arity = arity;
        callee.fixedBy = block.name();
    }

    private Expr parameter(Tree.Parameter parameter, Expr argument) {
        Expression place;
        if (parameter instanceof Tree.Typed typed) {
            Name name = typed.variable().name();
            declareParameter(typed.variable());
            place = new Expression.Path(null, name, List.of(), name.start(), name.end());
        } else {
            place = ((Tree.Untyped) parameter).place();
            if (place instanceof Expression.Path path
                    && path.isPlainName()
                    && !(unit.scope().taken(path.name()) instanceof Variable)) {
                declareParameter(new Data.Variable(Data.Type.INT, path.name(), List.of(), null, null, false));
            }
        }
        return expressions.stores().pass(argument, expressions.whole(place), place);
    }

    private void declareParameter(Data.Variable parameter) {
        Variable variable = data.declare(parameter, record);
        privates.add(variable);
        repeatable.put(parameter.name().key(), variable);
    }

    /** After a repeated parameter, DIV forgets the declaration's type, unless it is a struct pointer. */
    private void declarePrivates(List<Data> declarations) {
        boolean typeLost = false;
        for (Data declaration : declarations) {
            if (!(declaration instanceof Data.Variable variable)) {
                privates.add(data.declare(declaration, record));
                continue;
            }
            typeLost &= variable.continues();
            Data.Variable meant = typeLost ? asInt(variable) : variable;
            Variable parameter = repeatable.remove(meant.name().key());
            if (parameter == null) {
                privates.add(data.declare(meant, record));
            } else {
                checkRepeats(meant, parameter.shape());
                typeLost = meant.type().keyword() != Token.STRUCT;
            }
        }
    }

    private static Data.Variable asInt(Data.Variable variable) {
        return new Data.Variable(
                Data.Type.INT, variable.name(), variable.bounds(), variable.value(), variable.list(), true);
    }

    private void checkRepeats(Data.Variable repeat, Shape parameter) {
        Name name = repeat.name();
        Shape shape = data.shapeOf(repeat);
        if (!shape.describe().equals(parameter.describe()) || shape.struct() != parameter.struct()) {
            unit.error(name, name.spelling() + " is already a parameter, of another type", "choose another name");
        } else if (repeat.value() != null || repeat.list() != null) {
            unit.error(name, name.spelling() + " is a parameter, so it starts as its argument", "");
        }
    }
}
