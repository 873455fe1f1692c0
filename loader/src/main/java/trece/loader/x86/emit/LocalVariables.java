package trece.loader.x86.emit;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import trece.loader.x86.ir.Slot;
import trece.loader.x86.ir.ValueType;

/**
 * The JVM's local variables of a translated method: its parameter, the count of instructions, the registers and flags,
 * and then the temporaries of the present block. A temporary's variable is used again after its last read, since
 * HotSpot's compile time and the size of a frame both grow with their number.
 */
final class LocalVariables {
    /** The block at which a part of a function is entered or, on the way out, the next one. */
    static final int NEXT_BLOCK = 0;

    /** The instructions that have run and are not yet charged to the watchdog. */
    static final int WORK = 1;

    /** Holds an index during a memory access. */
    static final int SCRATCH = 2;

    private static final int FIRST_REGISTER = 3;
    private static final int FIRST_TEMPORARY = FIRST_REGISTER + Slot.FIRST_TEMPORARY;

    private final MethodCode code;
    private final BitSet inUse = new BitSet();

    /** By the number of its slot. */
    private final Map<Integer, Temporary> temporaries = new HashMap<>();

    private record Temporary(int variable, int width) {}

    LocalVariables(MethodCode code) {
        this.code = code;
        code.setMaxLocals(FIRST_TEMPORARY);
    }

    void beginBlock() {
        temporaries.clear();
        inUse.clear();
    }

    void load(Slot slot) {
        switch (slot.type()) {
            case LONG -> code.addLload(variableOf(slot));
            case DOUBLE -> code.addDload(variableOf(slot));
            default -> code.addIload(variableOf(slot));
        }
    }

    void store(Slot slot) {
        if (slot.number() >= Slot.FIRST_TEMPORARY) {
            int width = slot.type() == ValueType.INT ? 1 : 2;
            temporaries.put(slot.number(), new Temporary(allocate(width), width));
        }
        switch (slot.type()) {
            case LONG -> code.addLstore(variableOf(slot));
            case DOUBLE -> code.addDstore(variableOf(slot));
            default -> code.addIstore(variableOf(slot));
        }
    }

    /** Frees the variables of the temporaries among some slots. */
    void release(BitSet slots) {
        for (int number = slots.nextSetBit(Slot.FIRST_TEMPORARY); number >= 0; number = slots.nextSetBit(number + 1)) {
            Temporary temporary = Objects.requireNonNull(temporaries.remove(number));
            inUse.clear(temporary.variable(), temporary.variable() + temporary.width());
        }
    }

    /** Takes adjacent variables, until they are released or the block ends. */
    int allocate(int width) {
        int variable = inUse.nextClearBit(FIRST_TEMPORARY);
        while (inUse.get(variable + width - 1)) {
            variable = inUse.nextClearBit(variable + 1);
        }
        inUse.set(variable, variable + width);
        code.setMaxLocals(Math.max(code.getMaxLocals(), variable + width));
        return variable;
    }

    private int variableOf(Slot slot) {
        return slot.number() < Slot.FIRST_TEMPORARY
                ? FIRST_REGISTER + slot.number()
                : Objects.requireNonNull(temporaries.get(slot.number())).variable();
    }
}
