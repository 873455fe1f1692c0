package trece.loader.x86.ir;

import org.jspecify.annotations.Nullable;
import trece.loader.x86.ir.IntTest.Relation;
import trece.loader.x86.ir.IrValue.Applied;
import trece.loader.x86.ir.IrValue.IntConstant;

/** Builds integer expressions, and folds the constants in them. Sizes are in bytes. */
public final class Values {
    private static final Helper UNSIGNED_LONG = Helper.ofStatic(Integer.class, "toUnsignedLong", long.class, int.class);

    private Values() {}

    public static IrValue constant(int value) {
        return new IntConstant(value);
    }

    public static IrValue add(IrValue left, IrValue right) {
        return right instanceof IntConstant constant ? add(left, constant.value()) : Primitive.IADD.of(left, right);
    }

    /** Gathers all constant terms in one, so that an address is a base and an offset. */
    public static IrValue add(IrValue left, int right) {
        IrValue base = baseOf(left);
        int offset = offsetOf(left) + right;
        return base == null ? constant(offset) : offset == 0 ? base : Primitive.IADD.of(base, constant(offset));
    }

    /** A value without its constant term; null if it has nothing else. */
    public static @Nullable IrValue baseOf(IrValue value) {
        return value instanceof IntConstant ? null : isOffset(value) ? ((Applied) value).left() : value;
    }

    /** The constant term of a value. */
    public static int offsetOf(IrValue value) {
        return (isOffset(value) ? ((Applied) value).right() : value) instanceof IntConstant term ? term.value() : 0;
    }

    public static IrValue subtract(IrValue left, IrValue right) {
        return right instanceof IntConstant constant ? add(left, -constant.value()) : Primitive.ISUB.of(left, right);
    }

    public static IrValue multiply(IrValue left, IrValue right) {
        return Primitive.IMUL.of(left, right);
    }

    public static IrValue and(IrValue left, IrValue right) {
        return right instanceof IntConstant constant ? and(left, constant.value()) : Primitive.IAND.of(left, right);
    }

    public static IrValue and(IrValue left, int mask) {
        if (left instanceof IntConstant constant) {
            return constant(constant.value() & mask);
        }
        return mask == -1 ? left : Primitive.IAND.of(left, constant(mask));
    }

    public static IrValue or(IrValue left, IrValue right) {
        return Primitive.IOR.of(left, right);
    }

    public static IrValue xor(IrValue left, IrValue right) {
        return Primitive.IXOR.of(left, right);
    }

    public static IrValue xor(IrValue left, int right) {
        return left instanceof IntConstant constant ? constant(constant.value() ^ right) : xor(left, constant(right));
    }

    public static IrValue not(IrValue value) {
        return xor(value, -1);
    }

    // As in Java, shifts use the low five bits of the count.

    public static IrValue shiftLeft(IrValue value, IrValue count) {
        return isConstant(count, 0) ? value : Primitive.ISHL.of(value, count);
    }

    public static IrValue shiftLeft(IrValue value, int count) {
        return shiftLeft(value, constant(count));
    }

    public static IrValue shiftRight(IrValue value, IrValue count) {
        return isConstant(count, 0) ? value : Primitive.IUSHR.of(value, count);
    }

    public static IrValue shiftRight(IrValue value, int count) {
        return shiftRight(value, constant(count));
    }

    public static IrValue shiftRightSigned(IrValue value, IrValue count) {
        return Primitive.ISHR.of(value, count);
    }

    /** One bit of a value, as 0 or 1. */
    public static IrValue bit(IrValue value, int index) {
        return index == Integer.SIZE - 1 ? shiftRight(value, index) : and(shiftRight(value, index), 1);
    }

    public static int maskOf(int size) {
        return -1 >>> (Integer.SIZE - size * Byte.SIZE);
    }

    public static IrValue zeroExtend(IrValue value, int size) {
        return and(value, maskOf(size));
    }

    public static IrValue signExtend(IrValue value, int size) {
        if (value instanceof IntConstant constant) {
            return constant(
                    size == Byte.BYTES
                            ? (byte) constant.value()
                            : size == Short.BYTES ? (short) constant.value() : constant.value());
        }
        return size == Integer.BYTES ? value : (size == Byte.BYTES ? Primitive.I2B : Primitive.I2S).of(value);
    }

    public static IrValue unsignedLong(IrValue value) {
        return UNSIGNED_LONG.apply(value);
    }

    public static IrValue joinHalves(IrValue high, IrValue low) {
        return Primitive.LOR.of(Primitive.LSHL.of(Primitive.I2L.of(high), constant(Integer.SIZE)), unsignedLong(low));
    }

    /** The 32 bits of a long from one bit upwards. */
    public static IrValue bitsFrom(IrValue wide, int lowestBit) {
        return Primitive.L2I.of(lowestBit == 0 ? wide : Primitive.LUSHR.of(wide, constant(lowestBit)));
    }

    public static IntTest isZero(IrValue value) {
        return new IntTest(value, Relation.EQUAL, constant(0));
    }

    public static IntTest isNegative(IrValue value) {
        return new IntTest(value, Relation.LESS, constant(0));
    }

    /** {@code tested == 0 ? then : otherwise}. */
    public static IrValue ifZero(IrValue tested, IrValue then, IrValue otherwise) {
        if (tested instanceof IntConstant constant) {
            return constant.value() == 0 ? then : otherwise;
        }
        return new IrValue.Choice(isZero(tested), then, otherwise);
    }

    /** 1 if the test holds, else 0. */
    public static IrValue toBit(IntTest test) {
        return new IrValue.Choice(test, constant(1), constant(0));
    }

    public static boolean isConstant(IrValue value, int wanted) {
        return value instanceof IntConstant constant && constant.value() == wanted;
    }

    private static boolean isOffset(IrValue value) {
        return value instanceof Applied sum && sum.operation() == Primitive.IADD && sum.right() instanceof IntConstant;
    }
}
