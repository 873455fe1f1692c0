package trece.loader.x86.lift;

import static trece.loader.x86.ir.Slot.AF;
import static trece.loader.x86.ir.Slot.CF;
import static trece.loader.x86.ir.Slot.OF;
import static trece.loader.x86.ir.Values.add;
import static trece.loader.x86.ir.Values.and;
import static trece.loader.x86.ir.Values.bitsFrom;
import static trece.loader.x86.ir.Values.constant;
import static trece.loader.x86.ir.Values.isZero;
import static trece.loader.x86.ir.Values.multiply;
import static trece.loader.x86.ir.Values.not;
import static trece.loader.x86.ir.Values.signExtend;
import static trece.loader.x86.ir.Values.subtract;
import static trece.loader.x86.ir.Values.toBit;
import static trece.loader.x86.ir.Values.unsignedLong;
import static trece.loader.x86.ir.Values.xor;
import static trece.loader.x86.lift.OperandAccess.accumulator;
import static trece.loader.x86.lift.OperandAccess.upperHalf;

import trece.loader.x86.cpu.Alu;
import trece.loader.x86.decode.Mnemonic;
import trece.loader.x86.decode.X86Instruction;
import trece.loader.x86.decode.X86Operand;
import trece.loader.x86.ir.Helper;
import trece.loader.x86.ir.IntTest;
import trece.loader.x86.ir.IrValue;
import trece.loader.x86.ir.Primitive;

/** Addition, subtraction, logic, multiplication and division. */
final class ArithmeticSemantics extends Semantics {
    private static final Helper DIVIDE = Helper.of(Alu.class, "divide");
    private static final Helper DIVIDE_SIGNED = Helper.of(Alu.class, "divideSigned");

    ArithmeticSemantics(Parts parts) {
        super(parts);
        define(Mnemonic.ADD, in -> operands.write(in.first(), sum(in, constant(0))));
        define(Mnemonic.ADC, in -> operands.write(in.first(), sum(in, flags.getBit(CF))));
        define(Mnemonic.SUB, in -> operands.write(in.first(), compare(in)));
        define(Mnemonic.CMP, this::compare);
        define(Mnemonic.SBB, this::subtractWithBorrow);
        define(Mnemonic.NEG, this::negate);
        define(Mnemonic.INC, in -> step(in, 1));
        define(Mnemonic.DEC, in -> step(in, -1));
        define(Mnemonic.AND, in -> operands.write(in.first(), logical(in, Primitive.IAND)));
        define(Mnemonic.OR, in -> operands.write(in.first(), logical(in, Primitive.IOR)));
        define(Mnemonic.XOR, in -> operands.write(in.first(), logical(in, Primitive.IXOR)));
        define(Mnemonic.TEST, in -> logical(in, Primitive.IAND));
        define(Mnemonic.NOT, in -> operands.write(in.first(), not(operands.unsigned(in.first()))));
        define(Mnemonic.MUL, this::multiplyUnsigned);
        define(Mnemonic.IMUL, this::multiplySigned);
        define(Mnemonic.DIV, in -> divide(in, false));
        define(Mnemonic.IDIV, in -> divide(in, true));
    }

    private IrValue sum(X86Instruction in, IrValue carry) {
        IrValue left = operands.signed(in.first());
        IrValue right = operands.signed(in.second());
        IrValue result = result(in, add(add(left, right), carry));
        flags.setSum(left, right, result);
        return result;
    }

    private IrValue compare(X86Instruction in) {
        IrValue left = operands.signed(in.first());
        IrValue right = operands.signed(in.second());
        IrValue result = result(in, subtract(left, right));
        flags.setComparison(left, right, result);
        return result;
    }

    private void subtractWithBorrow(X86Instruction in) {
        IrValue left = operands.signed(in.first());
        IrValue right = operands.signed(in.second());
        IrValue result = result(in, subtract(subtract(left, right), flags.getBit(CF)));
        flags.setDifference(left, right, result);
        operands.write(in.first(), result);
    }

    private void negate(X86Instruction in) {
        IrValue value = operands.signed(in.first());
        IrValue result = result(in, subtract(constant(0), value));
        flags.setComparison(constant(0), value, result);
        operands.write(in.first(), result);
    }

    /** {@code inc} and {@code dec}, which leave the carry alone. */
    private void step(X86Instruction in, int amount) {
        IrValue value = operands.signed(in.first());
        IrValue result = result(in, add(value, amount));
        flags.setResult(result);
        flags.set(OF, amount > 0 ? and(not(value), result) : and(value, not(result)));
        flags.set(AF, xor(value, result));
        operands.write(in.first(), result);
    }

    private IrValue logical(X86Instruction in, Primitive operation) {
        IrValue result = block.let(operation.of(operands.signed(in.first()), operands.signed(in.second())));
        flags.setLogical(result);
        return result;
    }

    private void multiplyUnsigned(X86Instruction in) {
        IrValue left = unsignedLong(operands.unsigned(accumulator(in.size())));
        IrValue product = block.let(Primitive.LMUL.of(left, unsignedLong(operands.unsigned(in.first()))));
        writeProduct(in, product);
        setOverflowUnless(isZero(bitsFrom(product, in.bits())));
    }

    /** With one operand it fills two registers. With two or three, it multiplies the last two into the first. */
    private void multiplySigned(X86Instruction in) {
        int count = in.operands().size();
        IrValue left = operands.signed(
                count == 1 ? accumulator(in.size()) : in.operands().get(count - 2));
        IrValue right = operands.signed(in.operands().get(count - 1));
        IrValue product = block.let(Primitive.LMUL.of(Primitive.I2L.of(left), Primitive.I2L.of(right)));
        IrValue low = result(in, multiply(left, right));
        if (count == 1) {
            writeProduct(in, product);
        } else {
            operands.write(in.first(), low);
        }
        setOverflowUnless(isZero(Primitive.LCMP.of(product, Primitive.I2L.of(low))));
    }

    private void writeProduct(X86Instruction in, IrValue product) {
        operands.write(accumulator(in.size()), bitsFrom(product, 0));
        operands.write(upperHalf(in.size()), bitsFrom(product, in.bits()));
    }

    /** The flags other than these two are undefined after a multiplication. */
    private void setOverflowUnless(IntTest fits) {
        IrValue overflow = block.let(toBit(fits.negated()));
        flags.setLogical(constant(0));
        flags.setBit(CF, overflow);
        flags.setBit(OF, overflow);
    }

    private void divide(X86Instruction in, boolean isSigned) {
        X86Operand upper = upperHalf(in.size());
        IrValue divisor = isSigned ? operands.signed(in.first()) : operands.unsigned(in.first());
        IrValue low = operands.unsigned(accumulator(in.size()));
        IrValue high = isSigned ? Primitive.I2L.of(operands.signed(upper)) : unsignedLong(operands.unsigned(upper));
        IrValue dividend = Primitive.LOR.of(Primitive.LSHL.of(high, constant(in.bits())), unsignedLong(low));
        IrValue quotient = block.invoke(isSigned ? DIVIDE_SIGNED : DIVIDE, dividend, divisor, constant(in.bits()));
        operands.write(accumulator(in.size()), quotient);
        operands.write(upper, subtract(low, multiply(quotient, divisor)));
        // The flags are undefined. Setting them spares the work of those that earlier instructions left.
        flags.setLogical(constant(0));
    }

    private IrValue result(X86Instruction in, IrValue value) {
        return block.let(signExtend(value, in.size()));
    }
}
