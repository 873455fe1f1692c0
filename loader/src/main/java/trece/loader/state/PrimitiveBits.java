package trece.loader.state;

import trece.vm.core.state.StateException;

/** Converts any boxed primitive to a long and back. */
final class PrimitiveBits {
    private PrimitiveBits() {}

    static long of(Object boxed) {
        if (boxed instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        if (boxed instanceof Character character) {
            return character;
        }
        Number number = (Number) boxed;
        return boxed instanceof Float || boxed instanceof Double
                ? Double.doubleToRawLongBits(number.doubleValue())
                : number.longValue();
    }

    static Object to(Class<?> primitive, long bits) {
        return switch (primitive.getName()) {
            case "boolean" -> bits != 0;
            case "byte" -> (byte) bits;
            case "short" -> (short) bits;
            case "char" -> (char) bits;
            case "int" -> (int) bits;
            case "long" -> bits;
            case "float" -> (float) Double.longBitsToDouble(bits);
            case "double" -> Double.longBitsToDouble(bits);
            default -> throw new StateException("it is damaged: " + primitive + " is not a number");
        };
    }
}
