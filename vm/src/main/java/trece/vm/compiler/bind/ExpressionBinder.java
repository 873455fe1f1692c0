package trece.vm.compiler.bind;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.TokenKind;

/**
 * Lowers expressions. DIV has no string type in expressions, so the syntactic form of the operands selects between
 * numeric and string operators.
 */
final class ExpressionBinder {
    private final BindContext context;
    private final PathBinder paths;
    private final CallBinder calls;
    private final AssignmentBinder assignments;

    /** The constant expression being evaluated, or null. Inside one, a string literal is only its address. */
    private @Nullable Expression constant;

    /** The outermost expression being bound. */
    private Span outermost = Span.of(0, 0);

    ExpressionBinder(BindContext context) {
        this.context = context;
        paths = new PathBinder(context, this);
        calls = new CallBinder(context, this, paths);
        assignments = new AssignmentBinder(context, this);
    }

    AssignmentBinder assignments() {
        return assignments;
    }

    /** Binds an expression that is not part of another. */
    Operand bindOutermost(Expression expression) {
        outermost = expression;
        return bind(expression, TextCoercion.NONE);
    }

    Expr value(Expression expression) {
        return bindOutermost(expression).value();
    }

    /** DIV reports a bad operand on the line where the whole expression starts. */
    Span errorSpan(Span part) {
        return context.line(part) == context.line(outermost) ? part : Span.of(outermost.start(), part.end());
    }

    /** The value of an expression that must be constant; empty after an error. */
    OptionalInt constant(Expression expression) {
        constant = expression;
        Operand operand = bindOutermost(expression);
        constant = null;
        if (operand.isError() || expression.end() == Span.UNFINISHED) {
            return OptionalInt.empty();
        }
        if (operand.value() instanceof Expr.Constant known) {
            return OptionalInt.of(known.value());
        }
        context.error(
                expression,
                "this must be a constant",
                "use numbers, constants, TYPE, SIZEOF and OFFSET of a global, but no variable or call");
        return OptionalInt.empty();
    }

    boolean inConstant() {
        return constant != null;
    }

    /** Whether its first token is a string literal or the name of a string constant. */
    boolean startsWithText(Expression expression) {
        Expression first = expression;
        while (first instanceof Expression.Infix infix) {
            first = infix.left();
        }
        return first instanceof Expression.StringLiteral
                || (first instanceof Expression.Path path
                        && path.isPlainName()
                        && context.scope().findDeclared(path.name()) instanceof Symbol.Constant named
                        && named.text());
    }

    Operand bind(Expression expression, TextCoercion coercion) {
        Operand operand = lower(expression, coercion);
        context.model().bound(expression, operand);
        return operand;
    }

    private Operand lower(Expression expression, TextCoercion coercion) {
        if (expression instanceof Expression.Path path) {
            return paths.bind(path, coercion);
        } else if (expression instanceof Expression.NumberLiteral numeral) {
            return Operand.of(numeral.value());
        } else if (expression instanceof Expression.Infix infix) {
            return infix(infix, bind(infix.left(), coercion), bind(infix.right(), coercion), coercion);
        } else if (expression instanceof Expression.Assignment assignment) {
            return assignments.assign(assignment, coercion);
        } else if (expression instanceof Expression.Call call) {
            return calls.call(call);
        } else if (expression instanceof Expression.Parenthesised group) {
            return bind(group.inner(), coercion).withText(false);
        } else if (expression instanceof Expression.Prefix prefix) {
            return prefix(prefix, bind(prefix.operand(), coercion));
        } else if (expression instanceof Expression.Postfix postfix) {
            return assignments.incDec(postfix.operator(), bind(postfix.operand(), coercion), true, postfix);
        } else if (expression instanceof Expression.StringLiteral literal) {
            return coerceText(Operand.of(context.literals().address(literal)), coercion, literal);
        } else if (expression instanceof Expression.OwnId) {
            return Operand.of(new Expr.LocalAddress(0));
        } else if (expression instanceof Expression.TypeOf type) {
            return calls.typeOf(type.name());
        } else if (expression instanceof Expression.Indirect indirect) {
            return cellAt(bind(indirect.address(), TextCoercion.NONE));
        } else if (expression instanceof Expression.SizeOf size) {
            return sizeOf(size);
        }
        return Operand.ERROR;
    }

    /** Applies a coercion to a string literal, a string constant or a whole string variable. */
    Operand coerceText(Operand text, TextCoercion coercion, Span span) {
        Operand coerced = text;
        if (coercion == TextCoercion.LENGTH) {
            coerced = Operand.of(context.operator("length", span, text.value()));
        } else if (coercion == TextCoercion.CHARACTER) {
            Operand first = Operand.character(text.value(), new Expr.Constant(0));
            coerced = text.form() == Operand.Form.STRING ? first : Operand.of(first.value());
        }
        return coerced.withText(!inConstant());
    }

    private Operand infix(Expression.Infix infix, Operand left, Operand right, TextCoercion coercion) {
        Operator operator = ConstantFolder.operatorOf(infix.operator());
        boolean text = left.isText() || right.isText();
        if (left.isError() || right.isError()) {
            return Operand.ERROR;
        } else if (operator == Operator.ADD && (text || coercion == TextCoercion.CONCATENATION)) {
            String join = context.strict() ? "checked_join" : "join";
            return Operand.of(context.operator(join, infix, left.value(), right.value()))
                    .withText(true);
        } else if (operator == Operator.SUBTRACT && left.isText()) {
            Expr count = right.isText() ? context.operator("length", infix, right.value()) : right.value();
            return Operand.of(context.operator("shortened", infix, left.value(), count))
                    .withText(true);
        } else if (operator.isComparison() && text) {
            Expr order = context.operator("compare", infix, left.value(), right.value());
            return Operand.of(new Expr.Binary(operator, order, new Expr.Constant(0)));
        } else if (constant != null && ConstantFolder.dividesByZero(operator, right.value())) {
            return context.error(constant, "this constant divides by zero", "");
        }
        return Operand.of(ConstantFolder.apply(operator, left.value(), right.value()));
    }

    private Operand prefix(Expression.Prefix prefix, Operand operand) {
        if (operand.isError()) {
            return operand;
        }
        TokenKind operator = prefix.operator();
        Operand result = switch (operator) {
            case MINUS, NEG ->
                Operand.of(ConstantFolder.apply(Operator.SUBTRACT, new Expr.Constant(0), operand.value()));
            case NOT -> Operand.of(ConstantFolder.apply(Operator.XOR, operand.value(), new Expr.Constant(-1)));
            case OFFSET, AMPERSAND -> offset(operand, prefix);
            case POINTER, STAR, CARET ->
                operand.isNarrow() || operand.form() == Operand.Form.STRING ? operand : cellAt(operand);
            case INCREMENT, DECREMENT -> assignments.incDec(operator, operand, false, prefix);
            default -> operand;
        };
        return result.withText(operand.isText());
    }

    private static Operand cellAt(Operand address) {
        return address.isError() ? address : Operand.at(new Place.Cell(address.value()));
    }

    private Operand offset(Operand operand, Span span) {
        if (operand.form() == Operand.Form.STRING) {
            return operand;
        } else if (!operand.hasPlace()) {
            return context.error(errorSpan(span), "only a variable, an element or a field has an OFFSET", "");
        } else if (operand.place() instanceof Place.Cell cell) {
            return Operand.of(cell.address());
        } else if (operand.form() == Operand.Form.PLACE
                && operand.place() instanceof Place.Packed packed
                && ConstantFolder.isZero(packed.index())) {
            return Operand.of(packed.base());
        }
        return context.error(
                errorSpan(span),
                "a byte, word or character inside a table has no OFFSET, since addresses count cells",
                "take the OFFSET of the whole table, and index a pointer to it");
    }

    private Operand sizeOf(Expression.SizeOf size) {
        Variable variable = context.scope().resolveVariable(size.name());
        if (variable == null) {
            return Operand.ERROR;
        }
        DataType type = variable.type();
        if (!type.pointer()) {
            return Operand.of((int) type.cells());
        } else if (type.kind() != DataType.Kind.STRUCT) {
            return context.error(
                    size.name(), "a pointer has no SIZEOF, since what it points to may be of any size", "");
        }
        return Operand.of(
                type.bounds().isEmpty()
                        ? 0
                        : (int) type.elementCount() * type.structType().cells());
    }
}
