package trece.loader.x86.lift;

import static trece.loader.x86.ir.Slot.AF;
import static trece.loader.x86.ir.Slot.CF;
import static trece.loader.x86.ir.Slot.OF;
import static trece.loader.x86.ir.Values.add;
import static trece.loader.x86.ir.Values.and;
import static trece.loader.x86.ir.Values.bit;
import static trece.loader.x86.ir.Values.bitsFrom;
import static trece.loader.x86.ir.Values.constant;
import static trece.loader.x86.ir.Values.ifZero;
import static trece.loader.x86.ir.Values.not;
import static trece.loader.x86.ir.Values.or;
import static trece.loader.x86.ir.Values.shiftLeft;
import static trece.loader.x86.ir.Values.shiftRight;
import static trece.loader.x86.ir.Values.shiftRightSigned;
import static trece.loader.x86.ir.Values.signExtend;
import static trece.loader.x86.ir.Values.subtract;
import static trece.loader.x86.ir.Values.xor;

import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import trece.loader.x86.cpu.Alu;
import trece.loader.x86.decode.Mnemonic;
import trece.loader.x86.decode.X86Instruction;
import trece.loader.x86.decode.X86Operand;
import trece.loader.x86.ir.Helper;
import trece.loader.x86.ir.IrValue;
import trece.loader.x86.ir.Values;

/** Shifts, rotations, and instructions on single bits. A count is taken modulo 32, and one of 0 changes no flag. */
final class BitSemantics extends Semantics {
    private static final Helper ROTATE_THROUGH_CARRY = Helper.of(Alu.class, "rotateThroughCarry");
    private static final Helper TRAILING_ZEROS =
            Helper.ofStatic(Integer.class, "numberOfTrailingZeros", int.class, int.class);
    private static final Helper LEADING_ZEROS =
            Helper.ofStatic(Integer.class, "numberOfLeadingZeros", int.class, int.class);

    private static final int SIGN = Integer.SIZE - 1;

    BitSemantics(Parts parts) {
        super(parts);
        define(Mnemonic.SHL, this::shiftUp);
        define(Mnemonic.SHLD, this::shiftUp);
        define(Mnemonic.SHR, this::shiftDown);
        define(Mnemonic.SHRD, this::shiftDown);
        define(Mnemonic.SAR, this::shiftDownSigned);
        define(Mnemonic.ROL, in -> rotate(in, true));
        define(Mnemonic.ROR, in -> rotate(in, false));
        define(Mnemonic.RCL, in -> rotateThroughCarry(in, true));
        define(Mnemonic.RCR, in -> rotateThroughCarry(in, false));
        define(Mnemonic.BT, in -> testBit(in, null));
        define(Mnemonic.BTS, in -> testBit(in, Values::or));
        define(Mnemonic.BTC, in -> testBit(in, Values::xor));
        define(Mnemonic.BTR, in -> testBit(in, (value, mask) -> and(value, not(mask))));
        define(Mnemonic.BSF, in -> scan(in, true));
        define(Mnemonic.BSR, in -> scan(in, false));
    }

    private void shiftUp(X86Instruction in) {
        IrValue value = operands.unsigned(in.first());
        IrValue count = countOf(in);
        IrValue shifted = shiftLeft(value, count);
        if (in.mnemonic() == Mnemonic.SHLD) {
            IrValue entering = shiftRight(operands.unsigned(in.second()), subtract(constant(in.bits()), count));
            shifted = ifZero(count, value, or(shifted, entering));
        }
        finishShift(in, value, count, shifted, bit(shiftLeft(value, add(count, -1)), in.bits() - 1));
    }

    private void shiftDown(X86Instruction in) {
        IrValue value = operands.unsigned(in.first());
        IrValue count = countOf(in);
        IrValue shifted = shiftRight(value, count);
        if (in.mnemonic() == Mnemonic.SHRD) {
            IrValue entering = shiftLeft(operands.unsigned(in.second()), subtract(constant(in.bits()), count));
            shifted = ifZero(count, value, or(shifted, entering));
        }
        finishShift(in, value, count, shifted, bit(shiftRight(value, add(count, -1)), 0));
    }

    private void shiftDownSigned(X86Instruction in) {
        IrValue value = operands.signed(in.first());
        IrValue count = countOf(in);
        finishShift(in, value, count, shiftRightSigned(value, count), bit(shiftRight(value, add(count, -1)), 0));
    }

    /** OF is defined for a count of 1, and then tells whether the sign has changed. */
    private void finishShift(X86Instruction in, IrValue value, IrValue count, IrValue shifted, IrValue lastBitOut) {
        IrValue result = block.let(signExtend(shifted, in.size()));
        flags.setUnlessZero(count, () -> {
            flags.setResult(result);
            flags.set(CF, lastBitOut);
            flags.set(OF, xor(signExtend(value, in.size()), result));
            flags.set(AF, constant(0));
        });
        operands.write(in.first(), result);
    }

    private void rotate(X86Instruction in, boolean isLeft) {
        IrValue value = operands.unsigned(in.first());
        IrValue count = countOf(in);
        IrValue up = block.let(and(isLeft ? count : subtract(constant(0), count), in.bits() - 1));
        IrValue rotated = or(shiftLeft(value, up), shiftRight(value, subtract(constant(in.bits()), up)));
        IrValue result = block.let(signExtend(rotated, in.size()));
        finishRotation(in, value, count, result, bit(result, isLeft ? 0 : SIGN));
    }

    private void rotateThroughCarry(X86Instruction in, boolean isLeft) {
        IrValue value = operands.unsigned(in.first());
        IrValue count = countOf(in);
        IrValue up = isLeft ? count : subtract(constant(0), count);
        IrValue whole = block.let(ROTATE_THROUGH_CARRY.apply(value, flags.getBit(CF), up, constant(in.bits())));
        IrValue result = block.let(signExtend(bitsFrom(whole, 0), in.size()));
        finishRotation(in, value, count, result, bitsFrom(whole, in.bits()));
    }

    private void finishRotation(X86Instruction in, IrValue value, IrValue count, IrValue result, IrValue carry) {
        flags.setUnlessZero(count, () -> {
            flags.set(CF, carry);
            flags.set(OF, xor(signExtend(value, in.size()), result));
        });
        operands.write(in.first(), result);
    }

    private IrValue countOf(X86Instruction in) {
        X86Operand last = in.operands().get(in.operands().size() - 1);
        return block.let(and(operands.unsigned(last), Integer.SIZE - 1));
    }

    /** A bit number in a register may reach beyond an operand in memory, in either direction. */
    private void testBit(X86Instruction in, @Nullable BinaryOperator<IrValue> change) {
        IrValue number = operands.signed(in.second());
        IrValue address = null;
        if (in.first() instanceof X86Operand.Indirect memory && in.second() instanceof X86Operand.Register) {
            IrValue bytes = and(shiftRightSigned(number, constant(3)), -in.size());
            address = block.let(add(operands.address(memory), bytes));
        }
        IrValue value = address == null ? operands.unsigned(in.first()) : block.load(address, in.size(), false);
        IrValue position = block.let(and(number, in.bits() - 1));
        flags.set(CF, bit(shiftRight(value, position), 0));
        if (change != null) {
            IrValue result = change.apply(value, shiftLeft(constant(1), position));
            if (address == null) {
                operands.write(in.first(), result);
            } else {
                block.store(address, in.size(), false, result);
            }
        }
    }

    /** If there is no bit to find, the destination stays as it was. */
    private void scan(X86Instruction in, boolean isForward) {
        IrValue value = operands.unsigned(in.second());
        IrValue found = isForward ? TRAILING_ZEROS.apply(value) : xor(LEADING_ZEROS.apply(value), SIGN);
        operands.write(in.first(), ifZero(value, operands.unsigned(in.first()), found));
        flags.setLogical(value);
    }
}
