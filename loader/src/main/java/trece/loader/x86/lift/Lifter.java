package trece.loader.x86.lift;

import static trece.loader.x86.ir.Values.constant;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import trece.loader.x86.cpu.Cpu;
import trece.loader.x86.decode.Decoder;
import trece.loader.x86.decode.Mnemonic;
import trece.loader.x86.decode.X86Instruction;
import trece.loader.x86.decode.X86Operand;
import trece.loader.x86.ir.BasicBlock;
import trece.loader.x86.ir.Helper;
import trece.loader.x86.memory.CodeSegment;

/** Builds the basic blocks of one function, by looking each instruction up in the table that the families fill. */
public final class Lifter {
    /** A block ends after so many steps, so that every block fits in a method that HotSpot compiles. */
    private static final int MAX_STEPS = 100;

    /**
     * A callee of at most so many instructions, none of them a jump, is copied into its caller. Watcom converts every
     * floating-point number to an integer by calling one of eleven.
     */
    private static final int MAX_COPIED_INSTRUCTIONS = 14;

    private static final Helper CHECK_RETURN = Helper.of(Cpu.class, "checkReturn");

    private final CodeSegment code;
    private final FunctionOutline function;
    private final Map<Mnemonic, Consumer<X86Instruction>> meanings = new EnumMap<>(Mnemonic.class);
    private final BlockBuilder block = new BlockBuilder();
    private final StatusFlags flags = new StatusFlags(block);
    private final X87Stack x87 = new X87Stack(block);
    private final ControlSemantics control;

    public Lifter(CodeSegment code, FunctionOutline function) {
        this.code = code;
        this.function = function;
        Semantics.Parts parts =
                new Semantics.Parts(block, new OperandAccess(block, function.hasFramePointer()), flags, meanings);
        control = new ControlSemantics(parts, function.jumpTables());
        new ArithmeticSemantics(parts);
        new BitSemantics(parts);
        new MoveSemantics(parts);
        new StringSemantics(parts);
        new X87Semantics(parts, x87);
    }

    /** The block that begins at one of the function's instructions. */
    public BasicBlock blockAt(int address) {
        int count = 0;
        X86Instruction instruction =
                Objects.requireNonNull(function.instructions().get(address));
        while (!block.hasEnded()) {
            List<X86Instruction> callee = shortCallee(instruction);
            count += 1 + callee.size();
            if (callee.isEmpty()) {
                lift(instruction);
            } else {
                liftCopied(instruction, callee);
            }
            if (!block.hasEnded()) {
                X86Instruction next = function.instructions().get(instruction.next());
                if (next == null || function.jumpTargets().contains(next.address()) || block.stepCount() > MAX_STEPS) {
                    block.jump(instruction.next());
                } else {
                    instruction = next;
                }
            }
        }
        x87.writeBack();
        flags.endBlock();
        return block.finish(address, count);
    }

    private void lift(X86Instruction instruction) {
        block.beginInstruction(instruction.address());
        Objects.requireNonNull(meanings.get(instruction.mnemonic())).accept(instruction);
    }

    private void liftCopied(X86Instruction call, List<X86Instruction> callee) {
        block.beginInstruction(call.address());
        block.push(constant(call.next()), Integer.BYTES);
        X86Instruction ret = callee.get(callee.size() - 1);
        for (X86Instruction instruction : callee.subList(0, callee.size() - 1)) {
            lift(instruction);
        }
        block.beginInstruction(ret.address());
        block.run(CHECK_RETURN, control.popReturnAddress(ret), constant(call.next()));
    }

    /** The instructions up to the {@code ret} if this calls a function that is to be copied; else none. */
    private List<X86Instruction> shortCallee(X86Instruction call) {
        // A call of the next instruction is a way to read EIP, and never returns.
        if (call.mnemonic() != Mnemonic.CALL
                || !(call.first() instanceof X86Operand.Immediate target)
                || target.value() == call.next()) {
            return List.of();
        }
        List<X86Instruction> callee = new ArrayList<>();
        for (int address = target.value(); callee.size() < MAX_COPIED_INSTRUCTIONS; ) {
            X86Instruction instruction = Decoder.decode(code, address);
            callee.add(instruction);
            if (instruction.mnemonic().transfersControl()) {
                return instruction.mnemonic() == Mnemonic.RET ? callee : List.of();
            }
            address = instruction.next();
        }
        return List.of();
    }
}
