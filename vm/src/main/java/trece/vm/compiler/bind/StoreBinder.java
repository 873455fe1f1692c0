package trece.vm.compiler.bind;

import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Option;
import trece.vm.compiler.syntax.Token;

/** Lowers what stores: assignments, {@code ++} and {@code --}, and the passing of an argument to its parameter. */
final class StoreBinder {
    private final Unit unit;
    private final ExpressionBinder expressions;

    StoreBinder(Unit unit, ExpressionBinder expressions) {
        this.unit = unit;
        this.expressions = expressions;
    }

    Operand assign(Expression.Assignment assignment, Context context) {
        Operand target = expressions.bind(assignment.target(), context);
        if (target.form() == Operand.Form.STRING) {
            return assignString(assignment, target.value());
        }
        if (target.form() == Operand.Form.VALUE) {
            boolean named = assignment.target() instanceof Expression.Path path && path.isPlainName();
            String problem = named ? "a constant cannot be assigned" : "the left side of this cannot be assigned";
            String help = named ? "declare it under GLOBAL to change it" : "to compare, write ==";
            unit.error(operatorOf(assignment), problem, help);
        }
        Operand value = expressions.bind(assignment.value(), target.isByte() ? Context.CHARACTER : Context.PLAIN);
        if (!target.hasPlace() || value.isBroken()) {
            return Operand.BROKEN;
        }
        Token token = assignment.operator();
        return Operand.of(new Expr.Assign(
                padded(target), token == Token.ASSIGN ? null : Arithmetic.operatorOf(token), value.value()));
    }

    private Place padded(Operand target) {
        return target.form() == Operand.Form.CHARACTER
                        && !unit.options().contains(Option.NO_STRFIX)
                        && target.place() instanceof Place.Packed character
                ? new Place.Packed(Place.Width.CHARACTER, character.base(), character.index())
                : target.place();
    }

    private Operand assignString(Expression.Assignment assignment, Expr string) {
        Token token = assignment.operator();
        if (token != Token.ASSIGN && token != Token.PLUS_ASSIGN && token != Token.MINUS_ASSIGN) {
            return unit.error(operatorOf(assignment), "a whole string takes only =, += and -=", "");
        }
        boolean drops = token == Token.MINUS_ASSIGN;
        Operand value = expressions.bind(assignment.value(), drops ? Context.LENGTH : Context.JOINING);
        String name = drops ? "drop" : token == Token.ASSIGN ? "copy" : "append";
        return value.isBroken() ? value : Operand.of(change(name, assignment, string, value.value()));
    }

    Operand step(Token operator, Operand target, boolean postfix, Span place) {
        int delta = operator == Token.INCREMENT ? 1 : -1;
        if (target.isBroken()) {
            return target;
        } else if (target.form() == Operand.Form.STRING) {
            return Operand.of(change("drop", place, target.value(), new Expr.Constant(-delta)))
                    .marked(target.marked());
        } else if (!target.hasPlace()) {
            String problem = (delta > 0 ? "++" : "--") + " needs a variable, an element or a field";
            return unit.error(expressions.blame(place), problem, "");
        }
        return Operand.of(new Expr.Step(target.place(), delta, postfix)).marked(target.marked());
    }

    Expr pass(Expr argument, Operand parameter, Span place) {
        if (parameter.form() == Operand.Form.STRING) {
            return change("copy", place, parameter.value(), argument);
        } else if (parameter.isNarrow()) {
            return new Expr.Assign(parameter.place(), null, unit.operator("narrow_argument", place, argument));
        } else if (parameter.hasPlace()) {
            return new Expr.Assign(parameter.place(), null, argument);
        } else if (!parameter.isBroken()) {
            unit.error(place, "a parameter is a new name, or a variable that can be assigned", "");
        }
        return argument;
    }

    private Expr change(String operator, Span place, Expr string, Expr value) {
        return unit.operator(unit.strict() ? "checked_" + operator : operator, place, string, value);
    }

    private static Span operatorOf(Expression.Assignment assignment) {
        return Span.of(assignment.at(), assignment.at() + 1);
    }
}
