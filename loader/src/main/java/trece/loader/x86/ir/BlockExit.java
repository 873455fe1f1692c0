package trece.loader.x86.ir;

import java.util.BitSet;
import java.util.List;

/** How a basic block ends. */
public sealed interface BlockExit {
    /** The addresses at which the same function may go on. */
    List<Integer> successors();

    default void addUses(BitSet slots) {}

    record Jump(int target) implements BlockExit {
        @Override
        public List<Integer> successors() {
            return List.of(target);
        }
    }

    record Branch(IntTest test, int taken, int otherwise) implements BlockExit {
        @Override
        public List<Integer> successors() {
            return List.of(taken, otherwise);
        }

        @Override
        public void addUses(BitSet slots) {
            test.addUses(slots);
        }
    }

    /**
     * A {@code ret}, or a jump through a register or memory. It leaves the function unless its target is a successor.
     *
     * @param successors what its jump table holds, if one was recognised, in rising order
     */
    record ComputedJump(IrValue target, List<Integer> successors) implements BlockExit {
        @Override
        public void addUses(BitSet slots) {
            target.addUses(slots);
        }
    }

    /** A call whose return address was pushed. The callee may read and change every register and flag. */
    record Call(IrValue target, int returnAddress) implements BlockExit {
        @Override
        public List<Integer> successors() {
            return List.of(returnAddress);
        }

        @Override
        public void addUses(BitSet slots) {
            target.addUses(slots);
        }
    }

    /** Throws an {@link X86Fault} with this message. */
    record Trap(String whatItDid) implements BlockExit {
        @Override
        public List<Integer> successors() {
            return List.of();
        }
    }
}
