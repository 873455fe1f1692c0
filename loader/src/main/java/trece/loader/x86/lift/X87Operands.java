package trece.loader.x86.lift;

import static trece.loader.x86.ir.Values.bitsFrom;
import static trece.loader.x86.ir.Values.joinHalves;

import java.util.IdentityHashMap;
import trece.loader.x86.cpu.X87;
import trece.loader.x86.cpu.X87Math;
import trece.loader.x86.decode.X86Operand;
import trece.loader.x86.decode.X86Operand.FloatRegister;
import trece.loader.x86.decode.X86Operand.Indirect;
import trece.loader.x86.ir.Helper;
import trece.loader.x86.ir.IrValue;
import trece.loader.x86.ir.Primitive;

/** Reads and writes the operands of x87 instructions as doubles, converting from and to the formats in memory. */
final class X87Operands {
    private static final Helper FROM_FLOAT_BITS =
            Helper.ofStatic(Float.class, "intBitsToFloat", float.class, int.class);
    private static final Helper FROM_DOUBLE_BITS =
            Helper.ofStatic(Double.class, "longBitsToDouble", double.class, long.class);
    private static final Helper FROM_EXTENDED = Helper.of(X87Math.class, "fromExtended");
    private static final Helper FLOAT_BITS = Helper.of(X87Math.class, "floatBits");
    private static final Helper DOUBLE_BITS = Helper.of(X87Math.class, "doubleBits");
    private static final Helper SIGNIFICAND = Helper.of(X87Math.class, "extendedSignificand");
    private static final Helper SIGN_AND_EXPONENT = Helper.of(X87Math.class, "extendedSignAndExponent");
    private static final Helper ROUND = Helper.of(X87Math.class, "round");
    private static final Helper TO_SHORT = Helper.of(X87Math.class, "toShort");
    private static final Helper TO_INT = Helper.of(X87Math.class, "toInt");
    private static final Helper TO_LONG = Helper.of(X87Math.class, "toLong");
    private static final Helper CONTROL_WORD = Helper.of(X87.class, "controlWord");

    /** The format and the bits that a value was loaded from. */
    private record Source(int size, boolean isReal, IrValue bits) {}

    private final BlockBuilder block;
    private final OperandAccess operands;
    private final X87Stack stack;

    /**
     * A value that is stored in the format that it was loaded from keeps its bits. Code of the time copies memory with
     * {@code fild qword} and {@code fistp qword}, and a double would round that.
     */
    private final IdentityHashMap<IrValue, Source> sources = new IdentityHashMap<>();

    X87Operands(BlockBuilder block, OperandAccess operands, X87Stack stack) {
        this.block = block;
        this.operands = operands;
        this.stack = stack;
    }

    IrValue read(X86Operand operand) {
        if (operand instanceof FloatRegister register) {
            return stack.get(register.index());
        }
        Indirect memory = (Indirect) operand;
        IrValue bits = memory.size() < Long.BYTES
                ? operands.signed(memory)
                : block.let(joinHalves(
                        operands.load(memory, Integer.BYTES, Integer.BYTES), operands.load(memory, 0, Integer.BYTES)));
        if (memory.size() > Long.BYTES) {
            return block.let(FROM_EXTENDED.apply(bits, operands.load(memory, Long.BYTES, Short.BYTES)));
        }
        IrValue value = block.let(
                memory.size() == Long.BYTES ? fromLong(bits, memory.isReal()) : fromInt(bits, memory.isReal()));
        sources.put(value, new Source(memory.size(), memory.isReal(), bits));
        return value;
    }

    void write(X86Operand operand, IrValue value) {
        if (operand instanceof FloatRegister register) {
            stack.set(register.index(), value);
            return;
        }
        Indirect memory = (Indirect) operand;
        IrValue bits = block.let(bitsOf(value, memory));
        if (memory.size() < Long.BYTES) {
            operands.write(memory, bits);
            return;
        }
        operands.store(memory, 0, Integer.BYTES, bitsFrom(bits, 0));
        operands.store(memory, Integer.BYTES, Integer.BYTES, bitsFrom(bits, Integer.SIZE));
        if (memory.size() > Long.BYTES) {
            operands.store(memory, Long.BYTES, Short.BYTES, SIGN_AND_EXPONENT.apply(value));
        }
    }

    /** Rounds to a whole number as the control word says. */
    IrValue round(IrValue value) {
        return ROUND.apply(value, block.invoke(CONTROL_WORD));
    }

    private IrValue bitsOf(IrValue value, Indirect memory) {
        Source source = sources.get(value);
        if (source != null && source.size() == memory.size() && source.isReal() == memory.isReal()) {
            return source.bits();
        }
        return switch (memory.size()) {
            case Short.BYTES -> TO_SHORT.apply(round(value));
            case Integer.BYTES -> memory.isReal() ? FLOAT_BITS.apply(value) : TO_INT.apply(round(value));
            case Long.BYTES -> memory.isReal() ? DOUBLE_BITS.apply(value) : TO_LONG.apply(round(value));
            default -> SIGNIFICAND.apply(value);
        };
    }

    private static IrValue fromInt(IrValue bits, boolean isReal) {
        return isReal ? Primitive.F2D.of(FROM_FLOAT_BITS.apply(bits)) : Primitive.I2D.of(bits);
    }

    private static IrValue fromLong(IrValue bits, boolean isReal) {
        return isReal ? FROM_DOUBLE_BITS.apply(bits) : Primitive.L2D.of(bits);
    }
}
