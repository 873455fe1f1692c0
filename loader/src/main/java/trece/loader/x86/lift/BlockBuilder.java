package trece.loader.x86.lift;

import static trece.loader.x86.ir.Slot.ESP;
import static trece.loader.x86.ir.Values.add;
import static trece.loader.x86.ir.Values.constant;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.loader.x86.ir.BasicBlock;
import trece.loader.x86.ir.BlockExit;
import trece.loader.x86.ir.Helper;
import trece.loader.x86.ir.IntTest;
import trece.loader.x86.ir.IrValue;
import trece.loader.x86.ir.MemoryAccess;
import trece.loader.x86.ir.MicroOp;
import trece.loader.x86.ir.Slot;
import trece.loader.x86.ir.ValueType;
import trece.loader.x86.ir.Values;

/**
 * Collects the steps of one basic block at a time.
 *
 * <p>Setting a register or a flag adds no step: the builder remembers its new value, and assigns all that have changed
 * at the end of the block. Every {@link IrValue} therefore keeps its meaning throughout the block, a flag that is set again
 * costs nothing, and pushes and pops become constant offsets from the stack pointer with which the block began. No
 * register has to be right at a fault, because a fault abandons the call.
 */
final class BlockBuilder {
    private final @Nullable IrValue[] changed = new IrValue[Slot.FIRST_TEMPORARY];
    private List<MicroOp> steps = new ArrayList<>();
    private int nextTemporary = Slot.FIRST_TEMPORARY;
    private int at;
    private @Nullable BlockExit exit;

    /** Sets the address of the instruction that the next steps stand for. */
    void beginInstruction(int address) {
        at = address;
    }

    int stepCount() {
        return steps.size();
    }

    /** The present value of a register or a flag. */
    IrValue get(Slot slot) {
        IrValue value = changed[slot.number()];
        if (value == null) {
            return slot;
        }
        IrValue computed = let(value);
        changed[slot.number()] = computed;
        return computed;
    }

    void set(Slot slot, IrValue value) {
        changed[slot.number()] = value;
    }

    /** Computes a value once, so that it can be used several times. */
    IrValue let(IrValue value) {
        IrValue base = Values.baseOf(value);
        return base == null || base instanceof Slot ? value : inSlot(value);
    }

    /** Reads 1, 2 or 4 bytes, zero-extended. */
    IrValue load(IrValue address, int size, boolean isLikelyStack) {
        MemoryAccess access = access(address, size, isLikelyStack);
        Slot result = temporary(ValueType.INT);
        steps.add(new MicroOp.Load(result, access, at));
        return result;
    }

    void store(IrValue address, int size, boolean isLikelyStack, IrValue value) {
        steps.add(new MicroOp.Store(access(address, size, isLikelyStack), let(value), at));
    }

    void push(IrValue value, int size) {
        set(ESP, add(get(ESP), -size));
        store(get(ESP), size, true, value);
    }

    IrValue pop(int size) {
        IrValue value = load(get(ESP), size, true);
        set(ESP, add(get(ESP), size));
        return value;
    }

    /** Calls a helper that has effects, reads state or can fail, and gives its result. */
    IrValue invoke(Helper helper, IrValue... arguments) {
        IrValue.Computed call = helper.apply(arguments);
        Slot result = temporary(call.type());
        steps.add(new MicroOp.Invoke(result, call, at));
        return result;
    }

    /** Calls a helper that returns nothing. */
    void run(Helper helper, IrValue... arguments) {
        steps.add(new MicroOp.Invoke(null, helper.apply(arguments), at));
    }

    // The ways to end a block. What they read is computed first, since the registers are assigned before an exit runs.

    void jump(int target) {
        exit = new BlockExit.Jump(target);
    }

    void branch(IntTest test, int taken, int otherwise) {
        IntTest kept = new IntTest(kept(test.left(), -1), test.relation(), kept(test.right(), -1));
        exit = new BlockExit.Branch(kept, taken, otherwise);
    }

    void computedJump(IrValue target, List<Integer> likelyTargets) {
        exit = new BlockExit.ComputedJump(inSlot(kept(target, -1)), likelyTargets);
    }

    void call(IrValue target, int returnAddress) {
        push(constant(returnAddress), Integer.BYTES);
        exit = new BlockExit.Call(kept(target, -1), returnAddress);
    }

    void trap(String whatItDid) {
        exit = new BlockExit.Trap(whatItDid);
    }

    boolean hasEnded() {
        return exit != null;
    }

    /** Gives the block, which has ended, and starts the next. */
    BasicBlock finish(int address, int instructions) {
        List<MicroOp> assignments = new ArrayList<>();
        for (int number = 0; number < changed.length; number++) {
            IrValue value = changed[number];
            if (value != null) {
                assignments.add(new MicroOp.Assign(Slot.of(number), kept(value, number)));
            }
        }
        steps.addAll(assignments);
        BasicBlock block = new BasicBlock(address, at, instructions, steps, Objects.requireNonNull(exit));
        Arrays.fill(changed, null);
        steps = new ArrayList<>();
        nextTemporary = Slot.FIRST_TEMPORARY;
        exit = null;
        return block;
    }

    /** The same value in a form that reads no changed register or flag, apart from the one that it is assigned to. */
    private IrValue kept(IrValue value, int assignedTo) {
        BitSet uses = new BitSet();
        value.addUses(uses);
        for (int number = 0; number < changed.length; number++) {
            if (uses.get(number) && changed[number] != null && number != assignedTo) {
                return assigned(value);
            }
        }
        return value;
    }

    private MemoryAccess access(IrValue address, int size, boolean isLikelyStack) {
        IrValue base = Values.baseOf(address);
        return new MemoryAccess(base == null ? null : inSlot(base), Values.offsetOf(address), size, isLikelyStack);
    }

    private Slot inSlot(IrValue value) {
        return value instanceof Slot slot ? slot : assigned(value);
    }

    private Slot assigned(IrValue value) {
        Slot slot = temporary(value.type());
        steps.add(new MicroOp.Assign(slot, value));
        return slot;
    }

    private Slot temporary(ValueType type) {
        return new Slot(nextTemporary++, type);
    }
}
