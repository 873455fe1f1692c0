package trece.vm.compiler.bind;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Token;

/** Lowers expressions, choosing between numeric and text operators by the form of their operands. */
final class ExpressionBinder {
    private final Unit unit;
    private final PathBinder paths;
    private final CallBinder calls;
    private final StoreBinder stores;

    /** The constant expression being worked out, in which a text is only its address. */
    private @Nullable Expression constant;

    /** The outermost expression in hand. */
    private Span whole = Span.of(0, 0);

    ExpressionBinder(Unit unit) {
        this.unit = unit;
        paths = new PathBinder(unit, this);
        calls = new CallBinder(unit, this, paths);
        stores = new StoreBinder(unit, this);
    }

    StoreBinder stores() {
        return stores;
    }

    /** Binds an expression that is not part of another. */
    Operand whole(Expression expression) {
        whole = expression;
        return bind(expression, Context.PLAIN);
    }

    Expr value(Expression expression) {
        return whole(expression).value();
    }

    /** DIV reports a bad operand on the line where the whole expression starts. */
    Span blame(Span part) {
        return unit.line(part) == unit.line(whole) ? part : Span.of(whole.start(), part.end());
    }

    /** The value of an expression that must be constant; empty after an error. */
    OptionalInt constant(Expression expression) {
        constant = expression;
        Operand operand = whole(expression);
        constant = null;
        if (operand.isBroken() || expression.end() == Span.UNFINISHED) {
            return OptionalInt.empty();
        }
        if (operand.value() instanceof Expr.Constant known) {
            return OptionalInt.of(known.value());
        }
        unit.error(
                expression,
                "this must be a constant",
                "use numbers, constants, TYPE, SIZEOF and OFFSET of a global, but no variable or call");
        return OptionalInt.empty();
    }

    boolean inConstant() {
        return constant != null;
    }

    /** Whether its first token is a literal or the name of a text constant. */
    boolean startsWithText(Expression expression) {
        Expression first = expression;
        while (first instanceof Expression.Infix infix) {
            first = infix.left();
        }
        return first instanceof Expression.Literal
                || (first instanceof Expression.Path path
                        && path.isPlainName()
                        && unit.scope().taken(path.name()) instanceof Symbol.Named named
                        && named.text());
    }

    Operand bind(Expression expression, Context context) {
        if (expression instanceof Expression.Path path) {
            return paths.bind(path, context);
        } else if (expression instanceof Expression.Numeral numeral) {
            return Operand.of(numeral.value());
        } else if (expression instanceof Expression.Infix infix) {
            return infix(infix, bind(infix.left(), context), bind(infix.right(), context), context);
        } else if (expression instanceof Expression.Assignment assignment) {
            return stores.assign(assignment, context);
        } else if (expression instanceof Expression.Call call) {
            return calls.call(call);
        } else if (expression instanceof Expression.Group group) {
            return bind(group.inner(), context).marked(false);
        } else if (expression instanceof Expression.Prefix prefix) {
            return prefix(prefix, bind(prefix.operand(), context));
        } else if (expression instanceof Expression.Postfix postfix) {
            return stores.step(postfix.operator(), bind(postfix.operand(), context), true, postfix);
        } else if (expression instanceof Expression.Literal literal) {
            return text(Operand.of(unit.literals().address(literal)), context, literal);
        } else if (expression instanceof Expression.Self) {
            return Operand.of(new Expr.Own(0));
        } else if (expression instanceof Expression.TypeOf type) {
            return calls.typeOf(type.name());
        } else if (expression instanceof Expression.Indirect indirect) {
            return cellAt(bind(indirect.address(), Context.PLAIN));
        } else if (expression instanceof Expression.SizeOf size) {
            return sizeOf(size);
        }
        return Operand.BROKEN;
    }

    /** What a literal, a text constant or a whole string stands for in a context. */
    Operand text(Operand text, Context context, Span place) {
        Operand meaning = text;
        if (context == Context.LENGTH) {
            meaning = Operand.of(unit.operator("length", place, text.value()));
        } else if (context == Context.CHARACTER) {
            Operand first = Operand.character(text.value(), new Expr.Constant(0));
            meaning = text.form() == Operand.Form.STRING ? first : Operand.of(first.value());
        }
        return meaning.marked(!inConstant());
    }

    private Operand infix(Expression.Infix infix, Operand left, Operand right, Context context) {
        Operator operator = Arithmetic.operatorOf(infix.operator());
        boolean text = left.marked() || right.marked();
        if (left.isBroken() || right.isBroken()) {
            return Operand.BROKEN;
        } else if (operator == Operator.ADD && (text || context == Context.JOINING)) {
            String join = unit.strict() ? "checked_join" : "join";
            return Operand.of(unit.operator(join, infix, left.value(), right.value()))
                    .marked(true);
        } else if (operator == Operator.SUBTRACT && left.marked()) {
            Expr count = right.marked() ? unit.operator("length", infix, right.value()) : right.value();
            return Operand.of(unit.operator("shortened", infix, left.value(), count))
                    .marked(true);
        } else if (operator.compares() && text) {
            Expr order = unit.operator("compare", infix, left.value(), right.value());
            return Operand.of(new Expr.Binary(operator, order, new Expr.Constant(0)));
        } else if (constant != null && Arithmetic.dividesByZero(operator, right.value())) {
            return unit.error(constant, "this constant divides by zero", "");
        }
        return Operand.of(Arithmetic.apply(operator, left.value(), right.value()));
    }

    private Operand prefix(Expression.Prefix prefix, Operand operand) {
        if (operand.isBroken()) {
            return operand;
        }
        Token operator = prefix.operator();
        Operand result = switch (operator) {
            case MINUS, NEG -> Operand.of(Arithmetic.apply(Operator.SUBTRACT, new Expr.Constant(0), operand.value()));
            case NOT -> Operand.of(Arithmetic.apply(Operator.XOR, operand.value(), new Expr.Constant(-1)));
            case OFFSET, AMPERSAND -> offset(operand, prefix);
            case POINTER, STAR, CARET ->
                operand.isNarrow() || operand.form() == Operand.Form.STRING ? operand : cellAt(operand);
            case INCREMENT, DECREMENT -> stores.step(operator, operand, false, prefix);
            default -> operand;
        };
        return result.marked(operand.marked());
    }

    private static Operand cellAt(Operand address) {
        return address.isBroken() ? address : Operand.at(new Place.Cell(address.value()));
    }

    private Operand offset(Operand operand, Span place) {
        if (operand.form() == Operand.Form.STRING) {
            return operand;
        } else if (!operand.hasPlace()) {
            return unit.error(blame(place), "only a variable, an element or a field has an OFFSET", "");
        } else if (operand.place() instanceof Place.Cell cell) {
            return Operand.of(cell.address());
        } else if (operand.form() == Operand.Form.PLACE
                && operand.place() instanceof Place.Packed packed
                && Arithmetic.isZero(packed.index())) {
            return Operand.of(packed.base());
        }
        return unit.error(
                blame(place),
                "a byte, word or character inside a table has no OFFSET, since addresses count cells",
                "take the OFFSET of the whole table, and index a pointer to it");
    }

    private Operand sizeOf(Expression.SizeOf size) {
        Variable variable = unit.scope().variable(size.name());
        if (variable == null) {
            return Operand.BROKEN;
        }
        Shape shape = variable.shape();
        if (!shape.pointer()) {
            return Operand.of((int) shape.cells());
        } else if (shape.kind() != Shape.Kind.STRUCT) {
            return unit.error(size.name(), "a pointer has no SIZEOF, since what it points to may be of any size", "");
        }
        return Operand.of(
                shape.bounds().isEmpty()
                        ? 0
                        : (int) shape.count() * shape.record().cells());
    }
}
