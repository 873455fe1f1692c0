package trece.vm.compiler.bind;

import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.syntax.TokenKind;

/** Builds arithmetic expressions, folding those whose operands are constant. */
public final class ConstantFolder {
    private ConstantFolder() {}

    /** The operation of a binary or a compound assignment operator. */
    public static Operator operatorOf(TokenKind token) {
        return switch (token) {
            case PLUS, PLUS_ASSIGN -> Operator.ADD;
            case MINUS, MINUS_ASSIGN -> Operator.SUBTRACT;
            case STAR, STAR_ASSIGN -> Operator.MULTIPLY;
            case SLASH, SLASH_ASSIGN -> Operator.DIVIDE;
            case MOD, MOD_ASSIGN -> Operator.REMAINDER;
            case AND, AMPERSAND, AND_ASSIGN -> Operator.AND;
            case OR, OR_ASSIGN -> Operator.OR;
            case XOR, CARET, XOR_ASSIGN -> Operator.XOR;
            case SHIFT_LEFT, SHIFT_LEFT_ASSIGN -> Operator.SHIFT_LEFT;
            case SHIFT_RIGHT, SHIFT_RIGHT_ASSIGN -> Operator.SHIFT_RIGHT;
            case EQUAL -> Operator.EQUAL;
            case NOT_EQUAL -> Operator.NOT_EQUAL;
            case LESS -> Operator.LESS;
            case GREATER -> Operator.GREATER;
            case LESS_OR_EQUAL -> Operator.LESS_OR_EQUAL;
            case GREATER_OR_EQUAL -> Operator.GREATER_OR_EQUAL;
            default -> throw new IllegalArgumentException(token + " is not an operation");
        };
    }

    /** A division by zero is not folded, so that it fails at run time. */
    static Expr apply(Operator operator, Expr left, Expr right) {
        if (left instanceof Expr.Constant a && right instanceof Expr.Constant b && !dividesByZero(operator, right)) {
            return new Expr.Constant(operator.apply(a.value(), b.value()));
        }
        return new Expr.Binary(operator, left, right);
    }

    static boolean dividesByZero(Operator operator, Expr right) {
        return operator.isDivision() && isZero(right);
    }

    static boolean isZero(Expr value) {
        return value instanceof Expr.Constant constant && constant.value() == 0;
    }

    static Expr plus(Expr left, Expr right) {
        if (isZero(left) || isZero(right)) {
            return isZero(left) ? right : left;
        }
        return apply(Operator.ADD, left, right);
    }

    static Expr times(Expr value, int factor) {
        return factor == 1 ? value : apply(Operator.MULTIPLY, value, new Expr.Constant(factor));
    }
}
