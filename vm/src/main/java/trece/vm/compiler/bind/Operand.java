package trece.vm.compiler.bind;

import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Place;

/**
 * A lowered expression, with what the enclosing operator needs to know about it.
 *
 * @param isText whether its syntactic form marks it as a string, which makes {@code +}, {@code -} and comparisons
 *     string operators
 */
record Operand(Expr value, Form form, boolean isText) {
    static final Operand ERROR = new Operand(new Expr.Constant(0), Form.ERROR, false);

    enum Form {
        VALUE,
        /** A cell, a byte or a word; the value is a {@code Load}. */
        PLACE,
        /** One character of a string; the value is a {@code Load}. */
        CHARACTER,
        /** A whole string; the value is its address. */
        STRING,
        /** An error has been reported in it. */
        ERROR
    }

    static Operand of(Expr value) {
        return new Operand(value, Form.VALUE, false);
    }

    static Operand of(int value) {
        return of(new Expr.Constant(value));
    }

    static Operand at(Place place) {
        return new Operand(new Expr.Load(place), Form.PLACE, false);
    }

    static Operand character(Expr string, Expr index) {
        return new Operand(new Expr.Load(new Place.Packed(Place.Width.BYTE, string, index)), Form.CHARACTER, false);
    }

    Operand withText(boolean text) {
        return text == isText ? this : new Operand(value, form, text);
    }

    boolean isError() {
        return form == Form.ERROR;
    }

    boolean hasPlace() {
        return form == Form.PLACE || form == Form.CHARACTER;
    }

    Place place() {
        return ((Expr.Load) value).place();
    }

    /** Whether it is a byte, a word or a character. */
    boolean isNarrow() {
        return hasPlace() && place() instanceof Place.Packed;
    }

    boolean isByte() {
        return hasPlace() && place() instanceof Place.Packed packed && packed.width() == Place.Width.BYTE;
    }
}
