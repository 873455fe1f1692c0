package trece.loader.x86.lift;

import static trece.loader.x86.ir.Slot.EAX;
import static trece.loader.x86.ir.Slot.ECX;
import static trece.loader.x86.ir.Slot.EDI;
import static trece.loader.x86.ir.Slot.ESI;
import static trece.loader.x86.ir.Values.add;
import static trece.loader.x86.ir.Values.constant;
import static trece.loader.x86.ir.Values.multiply;
import static trece.loader.x86.ir.Values.signExtend;
import static trece.loader.x86.ir.Values.subtract;

import java.util.List;
import trece.loader.x86.cpu.Cpu;
import trece.loader.x86.decode.Mnemonic;
import trece.loader.x86.decode.X86Instruction;
import trece.loader.x86.ir.Helper;
import trece.loader.x86.ir.IrValue;
import trece.loader.x86.ir.Slot;
import trece.loader.x86.memory.RepeatedStrings;

/** The string instructions. Their one operand is AL, AX or EAX, and gives the size of an element. */
final class StringSemantics extends Semantics {
    private static final Helper DIRECTION = Helper.of(Cpu.class, "direction");
    private static final Helper MOVE = Helper.of(RepeatedStrings.class, "move");
    private static final Helper FILL = Helper.of(RepeatedStrings.class, "fill");
    private static final Helper LOAD = Helper.of(RepeatedStrings.class, "load");
    private static final Helper COMPARE = Helper.of(RepeatedStrings.class, "compare");
    private static final Helper SCAN = Helper.of(RepeatedStrings.class, "scan");
    private static final Helper LAST_LEFT = Helper.of(RepeatedStrings.class, "lastLeft");
    private static final Helper LAST_RIGHT = Helper.of(RepeatedStrings.class, "lastRight");

    StringSemantics(Parts parts) {
        super(parts);
        define(Mnemonic.MOVS, this::move);
        define(Mnemonic.STOS, this::store);
        define(Mnemonic.LODS, this::load);
        define(Mnemonic.CMPS, in -> compare(in, true));
        define(Mnemonic.SCAS, in -> compare(in, false));
    }

    private void move(X86Instruction in) {
        IrValue step = stepOf(in);
        if (isRepeated(in)) {
            block.run(MOVE, block.get(EDI), block.get(ESI), block.get(ECX), step);
        } else {
            block.store(block.get(EDI), in.size(), false, element(in, ESI));
        }
        advance(in, block.get(ECX), step, List.of(ESI, EDI));
    }

    private void store(X86Instruction in) {
        IrValue step = stepOf(in);
        IrValue value = operands.unsigned(in.first());
        if (isRepeated(in)) {
            block.run(FILL, block.get(EDI), value, block.get(ECX), step);
        } else {
            block.store(block.get(EDI), in.size(), false, value);
        }
        advance(in, block.get(ECX), step, List.of(EDI));
    }

    private void load(X86Instruction in) {
        IrValue step = stepOf(in);
        IrValue value = isRepeated(in)
                ? block.invoke(LOAD, block.get(ESI), block.get(EAX), block.get(ECX), step)
                : element(in, ESI);
        operands.write(in.first(), value);
        advance(in, block.get(ECX), step, List.of(ESI));
    }

    /** {@code cmps} if the left operand is in memory, else {@code scas}. */
    private void compare(X86Instruction in, boolean isLeftInMemory) {
        IrValue step = stepOf(in);
        IrValue left = isLeftInMemory ? block.get(ESI) : operands.unsigned(in.first());
        IrValue done = constant(1);
        if (isRepeated(in)) {
            IrValue whileEqual = constant(in.repeat() == X86Instruction.Repeat.WHILE_EQUAL ? 1 : 0);
            done = block.invoke(
                    isLeftInMemory ? COMPARE : SCAN, left, block.get(EDI), block.get(ECX), step, whileEqual);
            flags.setUnlessZero(done, () -> setFlags(in, block.invoke(LAST_LEFT), block.invoke(LAST_RIGHT)));
        } else {
            setFlags(in, isLeftInMemory ? element(in, ESI) : left, element(in, EDI));
        }
        advance(in, done, step, isLeftInMemory ? List.of(ESI, EDI) : List.of(EDI));
    }

    private void setFlags(X86Instruction in, IrValue unsignedLeft, IrValue unsignedRight) {
        IrValue left = block.let(signExtend(unsignedLeft, in.size()));
        IrValue right = block.let(signExtend(unsignedRight, in.size()));
        flags.setComparison(left, right, block.let(signExtend(subtract(left, right), in.size())));
    }

    /** Moves pointers past one element or, if the instruction is repeated, past {@code done}, which come off ECX. */
    private void advance(X86Instruction in, IrValue done, IrValue step, List<Slot> pointers) {
        for (Slot pointer : pointers) {
            block.set(pointer, add(block.get(pointer), isRepeated(in) ? multiply(done, step) : step));
        }
        if (isRepeated(in)) {
            block.set(ECX, subtract(block.get(ECX), done));
        }
    }

    private IrValue element(X86Instruction in, Slot pointer) {
        return block.load(block.get(pointer), in.size(), false);
    }

    private IrValue stepOf(X86Instruction in) {
        return block.let(multiply(block.invoke(DIRECTION), constant(in.size())));
    }

    private static boolean isRepeated(X86Instruction in) {
        return in.repeat() != X86Instruction.Repeat.ONCE;
    }
}
