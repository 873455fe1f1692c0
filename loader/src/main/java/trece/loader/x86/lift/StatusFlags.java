package trece.loader.x86.lift;

import static trece.loader.x86.ir.Slot.AF;
import static trece.loader.x86.ir.Slot.CF;
import static trece.loader.x86.ir.Slot.OF;
import static trece.loader.x86.ir.Slot.PF;
import static trece.loader.x86.ir.Slot.SF;
import static trece.loader.x86.ir.Slot.ZF;
import static trece.loader.x86.ir.Values.add;
import static trece.loader.x86.ir.Values.and;
import static trece.loader.x86.ir.Values.bit;
import static trece.loader.x86.ir.Values.constant;
import static trece.loader.x86.ir.Values.ifZero;
import static trece.loader.x86.ir.Values.isNegative;
import static trece.loader.x86.ir.Values.isZero;
import static trece.loader.x86.ir.Values.not;
import static trece.loader.x86.ir.Values.or;
import static trece.loader.x86.ir.Values.shiftLeft;
import static trece.loader.x86.ir.Values.toBit;
import static trece.loader.x86.ir.Values.xor;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.loader.x86.cpu.Alu;
import trece.loader.x86.ir.Helper;
import trece.loader.x86.ir.IntTest;
import trece.loader.x86.ir.IntTest.Relation;
import trece.loader.x86.ir.IrValue;
import trece.loader.x86.ir.Slot;

/**
 * Sets and tests the six status flags, in the form that {@link Cpu} describes. Operands and results are sign-extended to
 * 32 bits, so the same formulas serve all sizes. A condition after {@code cmp} or {@code test} in the same block compares
 * the operands directly, and the flags are then usually never computed.
 */
final class StatusFlags {
    private static final Helper PARITY = Helper.of(Alu.class, "parity");

    private static final int SIGN = Integer.SIZE - 1;
    private static final int AUXILIARY_CARRY = 4;

    /** The conditions of {@code jcc} with even numbers. Each odd one is the opposite of the one before. */
    static final int OVERFLOW = 0,
            BELOW = 2,
            EQUAL = 4,
            NOT_ABOVE = 6,
            NEGATIVE = 8,
            EVEN = 10,
            LESS = 12,
            NOT_GREATER = 14;

    /** The flags in the low byte of EFLAGS, which {@code lahf} and {@code sahf} copy, and their bits there. */
    private static final List<Slot> LOW_FLAGS = List.of(CF, PF, AF, ZF, SF);

    private static final List<Integer> LOW_BITS = List.of(0, 2, 4, 6, 7);

    /** Bit 1 of EFLAGS is always set. */
    private static final int RESERVED = 2;

    private record Compared(IrValue left, IrValue right) {}

    private final BlockBuilder block;

    /** Not null while the flags are those of comparing these two. */
    private @Nullable Compared compared;

    StatusFlags(BlockBuilder block) {
        this.block = block;
    }

    void endBlock() {
        compared = null;
    }

    /** Sets ZF, SF and PF. */
    void setResult(IrValue result) {
        set(ZF, result);
        set(SF, result);
        set(PF, result);
    }

    void setSum(IrValue left, IrValue right, IrValue result) {
        setResult(result);
        set(CF, bit(or(and(left, right), and(or(left, right), not(result))), SIGN));
        set(OF, and(xor(left, result), xor(right, result)));
        set(AF, xor(xor(left, right), result));
    }

    /** For a subtraction that may have had a borrow. */
    void setDifference(IrValue left, IrValue right, IrValue result) {
        setResult(result);
        set(CF, bit(or(and(not(left), right), and(or(not(left), right), result)), SIGN));
        set(OF, and(xor(left, right), xor(left, result)));
        set(AF, xor(xor(left, right), result));
    }

    /** For a subtraction without a borrow. */
    void setComparison(IrValue left, IrValue right, IrValue result) {
        setDifference(left, right, result);
        compared = new Compared(left, right);
    }

    void setLogical(IrValue result) {
        setResult(result);
        set(CF, constant(0));
        set(OF, constant(0));
        set(AF, constant(0));
        compared = new Compared(result, constant(0));
    }

    /** Sets a flag to a value in its stored form. */
    void set(Slot flag, IrValue stored) {
        compared = null;
        block.set(flag, stored);
    }

    /** Sets a flag to 0 or 1. */
    void setBit(Slot flag, IrValue value) {
        if (is(flag, ZF) || is(flag, PF)) {
            set(flag, xor(value, 1));
        } else {
            set(flag, shiftLeft(value, positionIn(flag)));
        }
    }

    /** A flag as 0 or 1. */
    IrValue getBit(Slot flag) {
        IrValue stored = block.get(flag);
        if (is(flag, ZF)) {
            return toBit(isZero(stored));
        }
        return is(flag, PF) ? PARITY.apply(stored) : is(flag, CF) ? stored : bit(stored, positionIn(flag));
    }

    /** Runs an action that sets flags, and undoes that if a count is 0. */
    void setUnlessZero(IrValue count, Runnable action) {
        List<Slot> all = List.of(CF, PF, AF, ZF, SF, OF);
        if (count instanceof IrValue.IntConstant constant) {
            if (constant.value() != 0) {
                action.run();
            }
            return;
        }
        List<IrValue> before = new ArrayList<>();
        for (Slot flag : all) {
            before.add(block.get(flag));
        }
        action.run();
        for (int i = 0; i < all.size(); i++) {
            set(all.get(i), ifZero(count, before.get(i), block.get(all.get(i))));
        }
    }

    IrValue lowByte() {
        IrValue packed = constant(RESERVED);
        for (int i = 0; i < LOW_FLAGS.size(); i++) {
            packed = or(packed, shiftLeft(getBit(LOW_FLAGS.get(i)), LOW_BITS.get(i)));
        }
        return packed;
    }

    void setLowByte(IrValue packed) {
        for (int i = 0; i < LOW_FLAGS.size(); i++) {
            setBit(LOW_FLAGS.get(i), bit(packed, LOW_BITS.get(i)));
        }
    }

    /** One of the sixteen conditions of {@code jcc} and {@code setcc}. */
    IntTest condition(int number) {
        IntTest direct = compared == null ? null : fromOperands(number & ~1, compared.left(), compared.right());
        IntTest test = direct != null ? direct : fromFlags(number & ~1);
        return (number & 1) == 0 ? test : test.negated();
    }

    private static @Nullable IntTest fromOperands(int condition, IrValue left, IrValue right) {
        return switch (condition) {
            case EQUAL -> new IntTest(left, Relation.EQUAL, right);
            case LESS -> new IntTest(left, Relation.LESS, right);
            case NOT_GREATER -> new IntTest(left, Relation.NOT_GREATER, right);
            case BELOW -> new IntTest(add(left, Integer.MIN_VALUE), Relation.LESS, add(right, Integer.MIN_VALUE));
            case NOT_ABOVE ->
                new IntTest(add(left, Integer.MIN_VALUE), Relation.NOT_GREATER, add(right, Integer.MIN_VALUE));
            default -> null;
        };
    }

    private IntTest fromFlags(int condition) {
        return switch (condition) {
            case OVERFLOW -> isNegative(block.get(OF));
            case BELOW -> isZero(block.get(CF)).negated();
            case EQUAL -> isZero(block.get(ZF));
            case NOT_ABOVE -> isZero(and(block.get(ZF), add(block.get(CF), -1)));
            case NEGATIVE -> isNegative(block.get(SF));
            case EVEN -> isZero(getBit(PF)).negated();
            case LESS -> isNegative(xor(block.get(SF), block.get(OF)));
            default -> isNegative(ifZero(block.get(ZF), constant(-1), xor(block.get(SF), block.get(OF))));
        };
    }

    /** Which bit of its stored form CF, AF, SF or OF is. */
    private static int positionIn(Slot flag) {
        return is(flag, CF) ? 0 : is(flag, AF) ? AUXILIARY_CARRY : SIGN;
    }

    private static boolean is(Slot flag, Slot other) {
        return flag.number() == other.number();
    }
}
