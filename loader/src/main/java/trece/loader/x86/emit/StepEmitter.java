package trece.loader.x86.emit;

import java.util.BitSet;
import trece.loader.x86.ir.BasicBlock;
import trece.loader.x86.ir.MicroOp;
import trece.loader.x86.ir.Slot;

/** Writes the steps of basic blocks. */
final class StepEmitter {
    private final MethodCode code;
    private final LocalVariables locals;
    private final ValueEmitter values;
    private final AccessEmitter memory;

    StepEmitter(MethodCode code, LocalVariables locals, ValueEmitter values, AccessEmitter memory) {
        this.code = code;
        this.locals = locals;
        this.values = values;
        this.memory = memory;
    }

    void emit(BasicBlock block) {
        locals.beginBlock();
        memory.beginBlock();
        BitSet[] lastUses = lastUses(block);
        for (int i = 0; i < lastUses.length; i++) {
            MicroOp step = block.steps().get(i);
            compute(step);
            Slot target = step.target();
            if (target != null) {
                locals.store(target);
            }
            locals.release(lastUses[i]);
        }
    }

    /** Runs a step, and leaves on the stack the value for its target, if it has one. */
    private void compute(MicroOp step) {
        if (step instanceof MicroOp.Assign assign) {
            values.push(assign.value());
        } else if (step instanceof MicroOp.Load load) {
            memory.load(load.access(), load.at());
        } else if (step instanceof MicroOp.Store store) {
            memory.store(store.access(), store.value(), store.at());
        } else if (step instanceof MicroOp.Invoke invoke) {
            code.markInstruction(invoke.at());
            values.push(invoke.call());
        }
    }

    /** For each step, the slots that it reads or assigns and that nothing later in the block reads. */
    private static BitSet[] lastUses(BasicBlock block) {
        BitSet[] lastUses = new BitSet[block.steps().size()];
        BitSet usedLater = new BitSet();
        block.exit().addUses(usedLater);
        for (int i = lastUses.length - 1; i >= 0; i--) {
            MicroOp step = block.steps().get(i);
            lastUses[i] = new BitSet();
            step.addUses(lastUses[i]);
            Slot target = step.target();
            if (target != null) {
                lastUses[i].set(target.number());
            }
            lastUses[i].andNot(usedLater);
            usedLater.or(lastUses[i]);
        }
        return lastUses;
    }
}
