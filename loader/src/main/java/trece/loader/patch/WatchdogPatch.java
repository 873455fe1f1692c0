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
import trece.div.Div;
import trece.loader.runtime.Bindings;

/**
 * Inserts calls to the watchdog, so that runaway code can be stopped. The start of a method charges fuel for the whole
 * method, and a backward jump for the code that it jumps over. Each exception handler first rethrows the exceptions
 * that stop a module.
 */
final class WatchdogPatch {
    /** Costs are counted in instructions, and 16 compiled instructions take about one unit of fuel. */
    private static final int INSTRUCTIONS_PER_FUEL = 16;

    private static final int INSTRUCTIONS_PER_LIBRARY_CALL = 8 * INSTRUCTIONS_PER_FUEL;

    /** For calls whose time depends on the size of an array, which is unknown here. */
    private static final int INSTRUCTIONS_PER_BULK_CALL = 256 * INSTRUCTIONS_PER_FUEL;

    private static final int MAX_INSERTION_BYTES = 8;
    private static final String API_PREFIX = Div.class.getPackageName() + ".";

    private static final Set<String> BULK_CLASSES =
            Set.of("java.util.Arrays", "java.util.Collections", "java.lang.System");

    private final MethodInfo method;
    private final CodeAttribute body;
    private final List<Instructions.Instruction> instructions;

    /** For each position, the cost of all the instructions before it. */
    private final int[] costBefore;

    /**
     * The code to insert before each position, in descending order so that an insertion shifts no remaining position.
     */
    private final Map<Integer, Bytecode> insertions = new TreeMap<>(Comparator.reverseOrder());

    private WatchdogPatch(MethodInfo method) throws BadBytecode {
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
                new WatchdogPatch(method).chargeEntry();
                new WatchdogPatch(method).chargeLoops();
            }
        }
    }

    /** Whether the patched method could exceed 64 KB or, if it has jumps, their range of 32 KB. */
    static boolean isTooLarge(MethodInfo method) throws BadBytecode {
        if (method.getCodeAttribute() == null) {
            return false;
        }
        WatchdogPatch patch = new WatchdogPatch(method);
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

    /**
     * The entry charge is inserted in a pass of its own, since Javassist misplaces stack map frames when one is at
     * position 0.
     */
    private void chargeEntry() throws BadBytecode {
        Bytecode code = new Bytecode(method.getConstPool());
        addCharge(code, 0, body.getCodeLength());
        body.iterator().insertEx(0, code.get());
        body.setMaxStack(body.getMaxStack() + 1);
    }

    private void chargeLoops() throws BadBytecode {
        Set<Integer> selfJumps = new HashSet<>();
        for (Instructions.Instruction instruction : instructions) {
            int target = earliestTarget(instruction);
            if (target <= instruction.position()) {
                addCharge(before(instruction.position()), target, instruction.position());
            }
            if (target == instruction.position() && instruction.opcode() == Opcode.GOTO) {
                selfJumps.add(target);
            }
        }
        uncoverHandlers().forEach(handler -> addRethrow(before(handler)));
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
            // Javassist leaves an empty loop jumping to itself, so it would skip the inserted code.
            code.write16bit(-growth, position + growth + 1);
        }
    }

    private Bytecode before(int position) {
        return insertions.computeIfAbsent(position, unused -> new Bytecode(method.getConstPool()));
    }

    /**
     * Returns the handlers' positions, after removing each handler from the range that it covers. javac makes a
     * {@code finally} cover its own first instruction, where the inserted rethrow would loop for ever.
     */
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

    /** In both kinds of switch the default offset is at the start of the table, and the first case's is at byte 12. */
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
            return 4 * INSTRUCTIONS_PER_LIBRARY_CALL;
        }
        if (!instruction.isCall()) {
            return 1;
        }
        String owner = instruction.namesMember()
                ? Instructions.member(method.getConstPool(), instruction.operand())
                        .owner()
                : "java.";
        if (BULK_CLASSES.contains(owner)) {
            return INSTRUCTIONS_PER_BULK_CALL;
        }
        return owner.startsWith("java.") || owner.startsWith(API_PREFIX)
                ? INSTRUCTIONS_PER_LIBRARY_CALL
                : INSTRUCTIONS_PER_FUEL;
    }

    private void addCharge(Bytecode code, int from, int to) {
        code.addIconst(Math.min(1 + (costBefore[to] - costBefore[from]) / INSTRUCTIONS_PER_FUEL, Short.MAX_VALUE));
        code.addInvokestatic(Bindings.class.getName(), "charge", "(I)V");
    }

    private static void addRethrow(Bytecode code) {
        code.addOpcode(Opcode.DUP);
        code.addInvokestatic(Bindings.class.getName(), "rethrowIfFatal", "(Ljava/lang/Throwable;)V");
    }
}
