package trece.loader.x86.lift;

import static trece.loader.x86.ir.Slot.ECX;
import static trece.loader.x86.ir.Slot.ESP;
import static trece.loader.x86.ir.Slot.ZF;
import static trece.loader.x86.ir.Values.add;
import static trece.loader.x86.ir.Values.constant;
import static trece.loader.x86.ir.Values.ifZero;
import static trece.loader.x86.ir.Values.isZero;
import static trece.loader.x86.ir.Values.xor;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import trece.loader.x86.cpu.Cpu;
import trece.loader.x86.decode.Mnemonic;
import trece.loader.x86.decode.X86Instruction;
import trece.loader.x86.decode.X86Operand;
import trece.loader.x86.ir.IntTest;
import trece.loader.x86.ir.IrValue;

/** The instructions that end a basic block. */
final class ControlSemantics extends Semantics {
    private static final int DOS_INTERRUPT = 0x21;

    private final Map<Integer, List<Integer>> jumpTables;

    ControlSemantics(Parts parts, Map<Integer, List<Integer>> jumpTables) {
        super(parts);
        this.jumpTables = jumpTables;
        define(Mnemonic.JMP, this::jump);
        define(Mnemonic.JCC, in -> branch(in, flags.condition(in.condition())));
        define(Mnemonic.JECXZ, in -> branch(in, isZero(block.get(ECX))));
        define(Mnemonic.LOOP, in -> loop(in, constant(1)));
        define(Mnemonic.LOOPE, in -> loop(in, flags.getBit(ZF)));
        define(Mnemonic.LOOPNE, in -> loop(in, xor(flags.getBit(ZF), 1)));
        define(Mnemonic.CALL, in -> block.call(operands.unsigned(in.first()), in.next()));
        define(Mnemonic.RET, in -> block.computedJump(popReturnAddress(in), List.of()));
        define(Mnemonic.INT, this::interrupt);
        define(Mnemonic.PORT, in -> block.trap("used an I/O port, which is not supported"));
        define(Mnemonic.UNSUPPORTED, this::unsupported);
    }

    /** Takes from the stack what a {@code ret} takes. */
    IrValue popReturnAddress(X86Instruction ret) {
        IrValue target = block.pop(Integer.BYTES);
        if (!ret.operands().isEmpty()) {
            block.set(ESP, add(block.get(ESP), operands.unsigned(ret.first())));
        }
        return target;
    }

    private void jump(X86Instruction in) {
        if (in.first() instanceof X86Operand.Immediate target) {
            block.jump(target.value());
        } else {
            block.computedJump(operands.unsigned(in.first()), jumpTables.getOrDefault(in.address(), List.of()));
        }
    }

    private void branch(X86Instruction in, IntTest test) {
        block.branch(test, in.immediate(0), in.next());
    }

    private void loop(X86Instruction in, IrValue mayRepeat) {
        block.set(ECX, add(block.get(ECX), -1));
        branch(in, isZero(ifZero(mayRepeat, constant(0), block.get(ECX))).negated());
    }

    private void interrupt(X86Instruction in) {
        int number = in.immediate(0) & 0xFF;
        if (number == DOS_INTERRUPT) {
            block.call(constant(Cpu.DOS_ADDRESS), in.next());
        } else {
            block.trap("raised interrupt " + hex(number) + "h, which is not supported");
        }
    }

    private void unsupported(X86Instruction in) {
        block.trap("ran an instruction that is not supported, with opcode " + hex(in.immediate(0)));
    }

    private static String hex(int bytes) {
        String digits = Integer.toHexString(bytes).toUpperCase(Locale.ROOT);
        return digits.length() % 2 == 0 ? digits : "0" + digits;
    }
}
