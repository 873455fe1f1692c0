package trece.loader.x86.lift;

import static trece.loader.x86.ir.Slot.EAX;
import static trece.loader.x86.ir.Slot.EBP;
import static trece.loader.x86.ir.Slot.EDX;
import static trece.loader.x86.ir.Slot.ESP;
import static trece.loader.x86.ir.Values.add;
import static trece.loader.x86.ir.Values.and;
import static trece.loader.x86.ir.Values.constant;
import static trece.loader.x86.ir.Values.maskOf;
import static trece.loader.x86.ir.Values.or;
import static trece.loader.x86.ir.Values.shiftLeft;
import static trece.loader.x86.ir.Values.shiftRight;
import static trece.loader.x86.ir.Values.signExtend;
import static trece.loader.x86.ir.Values.zeroExtend;

import trece.loader.x86.cpu.Cpu;
import trece.loader.x86.decode.X86Operand;
import trece.loader.x86.decode.X86Operand.Immediate;
import trece.loader.x86.decode.X86Operand.Indirect;
import trece.loader.x86.decode.X86Operand.Register;
import trece.loader.x86.decode.X86Operand.SegmentRegister;
import trece.loader.x86.ir.Helper;
import trece.loader.x86.ir.IrValue;
import trece.loader.x86.ir.Slot;

/** Reads and writes the integer operands of instructions. An address is computed from the registers as they are now. */
final class OperandAccess {
    private static final Helper SEGMENT = Helper.of(Cpu.class, "segment");
    private static final Helper SET_SEGMENT = Helper.of(Cpu.class, "setSegment");

    /** Of the registers of one byte, this and the next three are AH, CH, DH and BH. */
    private static final int AH = 4;

    private final BlockBuilder block;
    private final boolean hasFramePointer;

    /** {@code hasFramePointer} tells whether the function keeps a pointer to its stack frame in EBP. */
    OperandAccess(BlockBuilder block, boolean hasFramePointer) {
        this.block = block;
        this.hasFramePointer = hasFramePointer;
    }

    /** AL, AX or EAX. */
    static X86Operand accumulator(int size) {
        return new Register(EAX.number(), size);
    }

    /** AH, DX or EDX, which holds the upper half of a product or a dividend. */
    static X86Operand upperHalf(int size) {
        return new Register(size == Byte.BYTES ? AH : EDX.number(), size);
    }

    /** An operand, zero-extended. A constant has first been sign-extended to {@code size}. */
    IrValue unsigned(X86Operand operand, int size) {
        IrValue value = read(operand);
        boolean isExtended = operand instanceof Indirect || operand instanceof SegmentRegister;
        return isExtended ? value : block.let(zeroExtend(value, size));
    }

    IrValue unsigned(X86Operand operand) {
        return unsigned(operand, operand.size());
    }

    IrValue signed(X86Operand operand) {
        return block.let(signExtend(read(operand), operand.size()));
    }

    /** Writes as many of a value's low bytes as the operand has. */
    void write(X86Operand operand, IrValue value) {
        if (operand instanceof Indirect memory) {
            store(memory, 0, memory.size(), value);
        } else if (operand instanceof SegmentRegister segment) {
            block.run(SET_SEGMENT, constant(segment.number()), value);
        } else {
            Register register = (Register) operand;
            Slot whole = wholeOf(register);
            int shift = shiftOf(register);
            IrValue field = shiftLeft(zeroExtend(value, register.size()), shift);
            int kept = ~(maskOf(register.size()) << shift);
            block.set(whole, kept == 0 ? value : or(and(block.get(whole), kept), field));
        }
    }

    IrValue address(Indirect memory) {
        IrValue address = memory.base() == Indirect.NONE ? constant(0) : block.get(Slot.of(memory.base()));
        if (memory.index() != Indirect.NONE) {
            IrValue scaled = shiftLeft(block.get(Slot.of(memory.index())), memory.scaleShift());
            address = memory.base() == Indirect.NONE ? scaled : add(address, scaled);
        }
        return add(address, memory.displacement());
    }

    /** Reads a part of an operand in memory. */
    IrValue load(Indirect memory, int offset, int size) {
        return block.load(add(address(memory), offset), size, isLikelyStack(memory, size));
    }

    void store(Indirect memory, int offset, int size, IrValue value) {
        block.store(add(address(memory), offset), size, isLikelyStack(memory, size), value);
    }

    /** The operand in the low bytes of a value. */
    private IrValue read(X86Operand operand) {
        if (operand instanceof Register register) {
            return shiftRight(block.get(wholeOf(register)), shiftOf(register));
        }
        if (operand instanceof Indirect memory) {
            return load(memory, 0, memory.size());
        }
        if (operand instanceof SegmentRegister segment) {
            return block.invoke(SEGMENT, constant(segment.number()));
        }
        return constant(((Immediate) operand).value());
    }

    /** Watcom offsets EBP by 2 in large frames, so only a whole word's displacement tells how EBP is aligned. */
    private boolean isLikelyStack(Indirect memory, int size) {
        boolean inFrame = memory.base() == EBP.number() && hasFramePointer && size == Integer.BYTES;
        return memory.index() == Indirect.NONE && (memory.base() == ESP.number() || inFrame);
    }

    private static Slot wholeOf(Register register) {
        return Slot.of(register.size() == Byte.BYTES ? register.number() % AH : register.number());
    }

    private static int shiftOf(Register register) {
        return register.size() == Byte.BYTES && register.number() >= AH ? Byte.SIZE : 0;
    }
}
