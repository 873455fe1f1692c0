package trece.loader.x86.flow;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import trece.loader.x86.decode.Decoder;
import trece.loader.x86.decode.Mnemonic;
import trece.loader.x86.decode.X86Instruction;
import trece.loader.x86.decode.X86Operand;
import trece.loader.x86.decode.X86Operand.Immediate;
import trece.loader.x86.decode.X86Operand.Indirect;
import trece.loader.x86.decode.X86Operand.Register;
import trece.loader.x86.ir.Slot;
import trece.loader.x86.lift.FunctionOutline;
import trece.loader.x86.memory.CodeSegment;

/**
 * Finds the instructions of a function by following its jumps. An ending that several functions share becomes part of
 * each. Whatever is not found here is reached by leaving the function, so a miss costs time and nothing else.
 */
final class FunctionScanner {
    /** Keeps the constants of a function's class within the JVM's limit. */
    private static final int MAX_INSTRUCTIONS = 4000;

    private static final int MAX_TABLE_ENTRIES = 256;

    private final CodeSegment code;
    private final Map<Integer, X86Instruction> instructions = new HashMap<>();
    private final Set<Integer> jumpTargets = new HashSet<>();
    private final Map<Integer, List<Integer>> jumpTables = new HashMap<>();
    private final Deque<Integer> pending = new ArrayDeque<>();
    private boolean hasFramePointer;

    private FunctionScanner(CodeSegment code) {
        this.code = code;
    }

    static FunctionOutline scan(CodeSegment code, int entry) {
        FunctionScanner scanner = new FunctionScanner(code);
        scanner.addTarget(entry);
        while (!scanner.pending.isEmpty()) {
            scanner.scanFrom(scanner.pending.remove());
        }
        return new FunctionOutline(
                scanner.instructions, scanner.jumpTargets, scanner.jumpTables, scanner.hasFramePointer);
    }

    private void scanFrom(int start) {
        X86Instruction lastTableRead = null;
        int address = start;
        while (code.contains(address, 1)
                && !instructions.containsKey(address)
                && instructions.size() < MAX_INSTRUCTIONS) {
            X86Instruction in = Decoder.decode(code, address);
            instructions.put(address, in);
            Mnemonic mnemonic = in.mnemonic();
            hasFramePointer |= mnemonic == Mnemonic.ENTER
                    || (isMoveTo(in, Slot.EBP.number()) && isRegister(in.second(), Slot.ESP.number()));
            if (mnemonic == Mnemonic.MOV
                    && in.second() instanceof Indirect source
                    && code.contains(source.displacement(), Integer.BYTES)) {
                lastTableRead = in;
            }
            if (mnemonic.isJump()) {
                followJump(in, lastTableRead);
            }
            if (mnemonic.transfersControl() && !mnemonic.mayContinue()) {
                return;
            }
            address = in.next();
        }
    }

    /** A {@code switch} jumps through a table among the code, or loads a register from one and jumps through that. */
    private void followJump(X86Instruction jump, @Nullable X86Instruction lastTableRead) {
        X86Operand target = jump.first();
        if (target instanceof Register register
                && lastTableRead != null
                && isMoveTo(lastTableRead, register.number())) {
            target = lastTableRead.second();
        }
        if (target instanceof Immediate direct) {
            addTarget(direct.value());
        } else if (target instanceof Indirect table) {
            List<Integer> targets = targetsIn(table.displacement());
            jumpTables.put(jump.address(), targets);
            targets.forEach(this::addTarget);
        }
    }

    /** A table is taken to go on for as long as its cells point into the code. */
    private List<Integer> targetsIn(int table) {
        Set<Integer> targets = new TreeSet<>();
        for (int i = 0; i < MAX_TABLE_ENTRIES && code.contains(table + i * Integer.BYTES, Integer.BYTES); i++) {
            int target = code.read(table + i * Integer.BYTES, Integer.BYTES);
            if (!code.contains(target, 1)) {
                break;
            }
            targets.add(target);
        }
        return List.copyOf(targets);
    }

    private void addTarget(int address) {
        if (jumpTargets.add(address)) {
            pending.add(address);
        }
    }

    private static boolean isMoveTo(X86Instruction in, int register) {
        return in.mnemonic() == Mnemonic.MOV && isRegister(in.first(), register);
    }

    private static boolean isRegister(X86Operand operand, int number) {
        return operand instanceof Register register && register.number() == number && register.size() == Integer.BYTES;
    }
}
