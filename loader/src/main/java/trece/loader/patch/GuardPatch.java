package trece.loader.patch;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import javassist.bytecode.BadBytecode;
import javassist.bytecode.Bytecode;
import javassist.bytecode.ClassFile;
import javassist.bytecode.CodeAttribute;
import javassist.bytecode.CodeIterator;
import javassist.bytecode.ExceptionTable;
import javassist.bytecode.MethodInfo;
import javassist.bytecode.Opcode;
import trece.loader.runtime.Bindings;

/**
 * Makes all code count its work, so that it can be stopped: at the start of each method and before each jump back, by
 * the size of what is about to be repeated. A handler first lets the guard's own exceptions pass.
 */
final class GuardPatch {
    /** Costs are in sixteenths of a lap, which is about what an instruction takes once it is compiled. */
    private static final int INSTRUCTIONS_PER_LAP = 16;

    private static final int LIBRARY_CALL_COST = 8 * INSTRUCTIONS_PER_LAP;

    /** For what takes time by the size of an array, which is unknown here. */
    private static final int BULK_COST = 256 * INSTRUCTIONS_PER_LAP;

    private static final int MAX_INSERTION_BYTES = 8;

    private static final Set<String> BULK_CLASSES =
            Set.of("java.util.Arrays", "java.util.Collections", "java.lang.System");

    private final MethodInfo method;
    private final CodeAttribute body;
    private final List<Instructions.Instruction> instructions;

    /** For each position, the cost of all the instructions before it. */
    private final int[] costBefore;

    /** The code to put before each position, last first, so that inserting it moves none of those still to come. */
    private final Map<Integer, Bytecode> insertions = new TreeMap<>(Comparator.reverseOrder());

    private GuardPatch(MethodInfo method) throws BadBytecode {
        this.method = method;
        body = method.getCodeAttribute();
        instructions = Instructions.of(method);
        costBefore = new int[body.getCodeLength() + 1];
        for (Instructions.Instruction instruction : instructions) {
            costBefore[instruction.position() + 1] = costOf(instruction);
        }
        for (int i = 1; i < costBefore.length; i++) {
            costBefore[i] += costBefore[i - 1];
        }
    }

    static void apply(ClassFile file) throws BadBytecode {
        for (MethodInfo method : file.getMethods()) {
            if (method.getCodeAttribute() != null) {
                new GuardPatch(method).countEntry();
                new GuardPatch(method).countLoops();
            }
        }
    }

    /** Whether a method has jumps and would outgrow their reach of 32 KB. HotSpot gives up on far smaller ones. */
    static boolean isTooLarge(MethodInfo method) throws BadBytecode {
        if (method.getCodeAttribute() == null) {
            return false;
        }
        GuardPatch patch = new GuardPatch(method);
        long jumps = patch.instructions.stream()
                .filter(instruction -> patch.earliestTarget(instruction) != instruction.position() + 1)
                .count();
        long length = patch.body.getCodeLength()
                + (1 + jumps + patch.body.getExceptionTable().size()) * MAX_INSERTION_BYTES;
        return length > (jumps == 0 ? Character.MAX_VALUE : Short.MAX_VALUE);
    }

    /** Whether a handler lies before code that it covers, which makes a loop without a jump. javac writes none. */
    static boolean catchesBackwards(MethodInfo method) {
        ExceptionTable table = method.getCodeAttribute() == null
                ? null
                : method.getCodeAttribute().getExceptionTable();
        return table != null && IntStream.range(0, table.size()).anyMatch(i -> table.handlerPc(i) < table.startPc(i));
    }

    /** This goes in first and outside any loop, since Javassist misplaces stack map frames when one is at position 0. */
    private void countEntry() throws BadBytecode {
        Bytecode code = new Bytecode(method.getConstPool());
        lap(code, 0, body.getCodeLength());
        body.iterator().insertEx(0, code.get());
        body.setMaxStack(body.getMaxStack() + 1);
    }

    private void countLoops() throws BadBytecode {
        Set<Integer> selfJumps = new HashSet<>();
        for (Instructions.Instruction instruction : instructions) {
            int target = earliestTarget(instruction);
            if (target <= instruction.position()) {
                lap(before(instruction.position()), target, instruction.position());
            }
            if (target == instruction.position() && instruction.opcode() == Opcode.GOTO) {
                selfJumps.add(target);
            }
        }
        uncoverHandlers().forEach(handler -> letGuardPass(before(handler)));
        for (Map.Entry<Integer, Bytecode> insertion : insertions.entrySet()) {
            insert(insertion.getKey(), insertion.getValue(), selfJumps.contains(insertion.getKey()));
        }
    }

    private void insert(int position, Bytecode addition, boolean beforeSelfJump) throws BadBytecode {
        int oldLength = body.getCodeLength();
        CodeIterator code = body.iterator();
        code.insertAt(position, addition.get());
        int growth = body.getCodeLength() - oldLength;
        if (beforeSelfJump) {
            // Javassist leaves an empty loop jumping to itself, past what was put before it.
            code.write16bit(-growth, position + growth + 1);
        }
    }

    private Bytecode before(int position) {
        return insertions.computeIfAbsent(position, unused -> new Bytecode(method.getConstPool()));
    }

    /** javac has a {@code finally} cover its own first instruction, where a rethrow would go round for ever. */
    private Set<Integer> uncoverHandlers() {
        ExceptionTable table = body.getExceptionTable();
        Set<Integer> handlers = new TreeSet<>();
        for (int i = table.size() - 1; i >= 0; i--) {
            int handler = table.handlerPc(i);
            handlers.add(handler);
            if (handler == table.startPc(i)) {
                table.remove(i);
            } else if (handler > table.startPc(i) && handler < table.endPc(i)) {
                table.setEndPc(i, handler);
            }
        }
        return handlers;
    }

    /** The lowest position that an instruction can jump to; for one that does not jump, a position after it. */
    private int earliestTarget(Instructions.Instruction instruction) {
        CodeIterator code = body.iterator();
        int at = instruction.position();
        int opcode = instruction.opcode();
        if ((opcode >= Opcode.IFEQ && opcode <= Opcode.GOTO) || opcode == Opcode.IFNULL || opcode == Opcode.IFNONNULL) {
            return at + code.s16bitAt(at + 1);
        }
        return switch (opcode) {
            case Opcode.GOTO_W -> at + code.s32bitAt(at + 1);
            case Opcode.TABLESWITCH, Opcode.LOOKUPSWITCH ->
                at + leastOffset(code, (at & ~3) + 4, opcode == Opcode.TABLESWITCH);
            default -> at + 1;
        };
    }

    /** Both kinds of switch have their default offset first, and their first case's 12 bytes on. */
    private static int leastOffset(CodeIterator code, int table, boolean dense) {
        int cases = dense ? code.s32bitAt(table + 8) - code.s32bitAt(table + 4) + 1 : code.s32bitAt(table + 4);
        int least = code.s32bitAt(table);
        for (int i = 0; i < cases; i++) {
            least = Math.min(least, code.s32bitAt(table + 12 + i * (dense ? 4 : 8)));
        }
        return least;
    }

    private int costOf(Instructions.Instruction instruction) {
        int opcode = instruction.opcode();
        if (opcode == Opcode.NEWARRAY || opcode == Opcode.ANEWARRAY || opcode == Opcode.MULTIANEWARRAY) {
            return 4 * LIBRARY_CALL_COST;
        }
        if (!instruction.isCall()) {
            return 1;
        }
        String owner = instruction.namesMember()
                ? Instructions.member(method.getConstPool(), instruction.operand())
                        .owner()
                : "java.";
        if (BULK_CLASSES.contains(owner)) {
            return BULK_COST;
        }
        return owner.startsWith("java.") || owner.startsWith("trece.div.") ? LIBRARY_CALL_COST : INSTRUCTIONS_PER_LAP;
    }

    private void lap(Bytecode code, int from, int to) {
        code.addIconst(Math.min(1 + (costBefore[to] - costBefore[from]) / INSTRUCTIONS_PER_LAP, Short.MAX_VALUE));
        code.addInvokestatic(Bindings.class.getName(), "lap", "(I)V");
    }

    private static void letGuardPass(Bytecode code) {
        code.addOpcode(Opcode.DUP);
        code.addInvokestatic(Bindings.class.getName(), "caught", "(Ljava/lang/Throwable;)V");
    }
}
