package trece.loader.x86.lift;

import static trece.loader.x86.ir.Slot.CF;
import static trece.loader.x86.ir.Slot.EBP;
import static trece.loader.x86.ir.Slot.EBX;
import static trece.loader.x86.ir.Slot.ESP;
import static trece.loader.x86.ir.Slot.OF;
import static trece.loader.x86.ir.Values.add;
import static trece.loader.x86.ir.Values.and;
import static trece.loader.x86.ir.Values.bit;
import static trece.loader.x86.ir.Values.constant;
import static trece.loader.x86.ir.Values.ifZero;
import static trece.loader.x86.ir.Values.or;
import static trece.loader.x86.ir.Values.shiftLeft;
import static trece.loader.x86.ir.Values.shiftRightSigned;
import static trece.loader.x86.ir.Values.subtract;
import static trece.loader.x86.ir.Values.toBit;
import static trece.loader.x86.ir.Values.xor;
import static trece.loader.x86.lift.OperandAccess.accumulator;
import static trece.loader.x86.lift.OperandAccess.upperHalf;

import trece.loader.x86.cpu.Cpu;
import trece.loader.x86.decode.Mnemonic;
import trece.loader.x86.decode.X86Instruction;
import trece.loader.x86.decode.X86Operand;
import trece.loader.x86.ir.Helper;
import trece.loader.x86.ir.IrValue;
import trece.loader.x86.ir.Slot;

/** Instructions that move data between registers, memory, the stack and the flags. */
final class MoveSemantics extends Semantics {
    private static final Helper REVERSE_BYTES = Helper.ofStatic(Integer.class, "reverseBytes", int.class, int.class);
    private static final Helper DIRECTION = Helper.of(Cpu.class, "direction");
    private static final Helper SET_DIRECTION = Helper.of(Cpu.class, "setDirection");

    /** Bits of EFLAGS. Interrupts are always enabled. */
    private static final int INTERRUPT_BIT = 9, DIRECTION_BIT = 10, OVERFLOW_BIT = 11;

    private static final int GENERAL_REGISTERS = 8;

    MoveSemantics(Parts parts) {
        super(parts);
        define(Mnemonic.NOP, in -> {});
        define(Mnemonic.MOV, in -> operands.write(in.first(), operands.unsigned(in.second())));
        define(Mnemonic.MOVSX, in -> operands.write(in.first(), operands.signed(in.second())));
        define(Mnemonic.LEA, in -> operands.write(in.first(), operands.address((X86Operand.Indirect) in.second())));
        define(Mnemonic.XCHG, this::exchange);
        define(Mnemonic.BSWAP, in -> operands.write(in.first(), REVERSE_BYTES.apply(operands.unsigned(in.first()))));
        define(Mnemonic.CBW, in -> operands.write(in.first(), operands.signed(accumulator(in.size() / 2))));
        define(Mnemonic.CWD, this::extendSign);
        define(Mnemonic.XLAT, this::translateByte);
        define(Mnemonic.SETCC, in -> operands.write(in.first(), toBit(flags.condition(in.condition()))));
        define(Mnemonic.LOAD_FAR, this::loadFarPointer);
        define(Mnemonic.PUSH, in -> block.push(operands.unsigned(in.first(), in.wordSize()), in.wordSize()));
        define(Mnemonic.POP, in -> operands.write(in.first(), block.pop(in.wordSize())));
        define(Mnemonic.PUSHA, this::pushAll);
        define(Mnemonic.POPA, this::popAll);
        define(Mnemonic.PUSHF, this::pushFlags);
        define(Mnemonic.POPF, this::popFlags);
        define(Mnemonic.ENTER, this::enter);
        define(Mnemonic.LEAVE, in -> leave());
        define(Mnemonic.LAHF, in -> operands.write(upperHalf(Byte.BYTES), flags.lowByte()));
        define(Mnemonic.SAHF, in -> flags.setLowByte(operands.unsigned(upperHalf(Byte.BYTES))));
        define(Mnemonic.CLC, in -> flags.setBit(CF, constant(0)));
        define(Mnemonic.STC, in -> flags.setBit(CF, constant(1)));
        define(Mnemonic.CMC, in -> flags.setBit(CF, xor(flags.getBit(CF), 1)));
        define(Mnemonic.CLD, in -> block.run(SET_DIRECTION, constant(1)));
        define(Mnemonic.STD, in -> block.run(SET_DIRECTION, constant(-1)));
    }

    /** Only the first operand can be memory, so it is written while its address is still the same. */
    private void exchange(X86Instruction in) {
        IrValue first = operands.unsigned(in.first());
        operands.write(in.first(), operands.unsigned(in.second()));
        operands.write(in.second(), first);
    }

    private void extendSign(X86Instruction in) {
        operands.write(upperHalf(in.size()), shiftRightSigned(operands.signed(in.first()), constant(Integer.SIZE - 1)));
    }

    private void translateByte(X86Instruction in) {
        IrValue address = add(block.get(EBX), operands.unsigned(in.first()));
        operands.write(in.first(), block.load(address, Byte.BYTES, false));
    }

    private void loadFarPointer(X86Instruction in) {
        IrValue offset = operands.unsigned(in.second());
        operands.write(in.operands().get(2), operands.load((X86Operand.Indirect) in.second(), in.size(), Short.BYTES));
        operands.write(in.first(), offset);
    }

    private void pushAll(X86Instruction in) {
        IrValue stackPointer = block.get(ESP);
        for (int number = 0; number < GENERAL_REGISTERS; number++) {
            block.push(number == ESP.number() ? stackPointer : block.get(Slot.of(number)), in.wordSize());
        }
    }

    private void popAll(X86Instruction in) {
        for (int number = GENERAL_REGISTERS - 1; number >= 0; number--) {
            IrValue value = block.pop(in.wordSize());
            if (number != ESP.number()) {
                operands.write(new X86Operand.Register(number, in.wordSize()), value);
            }
        }
    }

    private void pushFlags(X86Instruction in) {
        IrValue direction = and(block.invoke(DIRECTION), 1 << DIRECTION_BIT);
        IrValue high = or(shiftLeft(flags.getBit(OF), OVERFLOW_BIT), or(direction, constant(1 << INTERRUPT_BIT)));
        block.push(or(high, flags.lowByte()), in.wordSize());
    }

    private void popFlags(X86Instruction in) {
        IrValue packed = block.pop(in.wordSize());
        flags.setLowByte(packed);
        flags.setBit(OF, bit(packed, OVERFLOW_BIT));
        block.run(SET_DIRECTION, ifZero(bit(packed, DIRECTION_BIT), constant(1), constant(-1)));
    }

    private void enter(X86Instruction in) {
        block.push(block.get(EBP), Integer.BYTES);
        block.set(EBP, block.get(ESP));
        block.set(ESP, subtract(block.get(ESP), operands.unsigned(in.first())));
    }

    private void leave() {
        block.set(ESP, block.get(EBP));
        block.set(EBP, block.pop(Integer.BYTES));
    }
}
