package trece.vm.compiler.flow;

import java.util.List;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Place;

/** Generic access to the operands of an expression, for passes that treat all kinds of expression alike. */
public final class ExprChildren {
    private ExprChildren() {}

    /** The operands of an expression, in the order in which they are evaluated. */
    public static List<Expr> of(Expr e) {
        if (e instanceof Expr.Load load) {
            return of(load.place());
        } else if (e instanceof Expr.Binary binary) {
            return List.of(binary.left(), binary.right());
        } else if (e instanceof Expr.Assign assign) {
            List<Expr> place = of(assign.place());
            return place.size() == 1
                    ? List.of(place.get(0), assign.value())
                    : List.of(place.get(0), place.get(1), assign.value());
        } else if (e instanceof Expr.IncDec incDec) {
            return of(incDec.place());
        } else if (e instanceof Expr.Call call) {
            return call.arguments();
        } else if (e instanceof Expr.BuiltinCall builtinCall) {
            return builtinCall.arguments();
        } else if (e instanceof Expr.ExternalCall external) {
            return external.arguments();
        }
        return List.of();
    }

    public static List<Expr> of(Place place) {
        return place instanceof Place.Packed packed
                ? List.of(packed.base(), packed.index())
                : List.of(((Place.Cell) place).address());
    }

    /** The same operation on other operands. */
    static Expr replace(Expr e, List<Expr> operands) {
        if (e instanceof Expr.Load load) {
            return new Expr.Load(replace(load.place(), operands));
        } else if (e instanceof Expr.Binary binary) {
            return new Expr.Binary(binary.operator(), operands.get(0), operands.get(1));
        } else if (e instanceof Expr.Assign assign) {
            return new Expr.Assign(
                    replace(assign.place(), operands), assign.operator(), operands.get(operands.size() - 1));
        } else if (e instanceof Expr.IncDec incDec) {
            return new Expr.IncDec(replace(incDec.place(), operands), incDec.delta(), incDec.postfix());
        } else if (e instanceof Expr.Call call) {
            return new Expr.Call(call.routine(), operands, call.line());
        } else if (e instanceof Expr.BuiltinCall builtinCall) {
            return new Expr.BuiltinCall(builtinCall.builtin(), operands, builtinCall.line());
        } else if (e instanceof Expr.ExternalCall external) {
            return new Expr.ExternalCall(external.function(), operands, external.line());
        }
        return e;
    }

    private static Place replace(Place place, List<Expr> operands) {
        return place instanceof Place.Packed packed
                ? new Place.Packed(packed.width(), operands.get(0), operands.get(1))
                : new Place.Cell(operands.get(0));
    }
}
