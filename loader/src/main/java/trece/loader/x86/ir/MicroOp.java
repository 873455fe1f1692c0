package trece.loader.x86.ir;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A step of a basic block. One that can fail has the address of its instruction, {@code at}, for the message. */
public sealed interface MicroOp {
    /** The slot that it assigns. */
    @Nullable
    Slot target();

    void addUses(BitSet slots);

    /** About how many bytes of JVM code it takes. */
    int weight();

    /** The only step that is dropped if its target is not used. */
    record Assign(Slot target, IrValue value) implements MicroOp {
        @Override
        public void addUses(BitSet slots) {
            value.addUses(slots);
        }

        @Override
        public int weight() {
            return 2 + value.weight();
        }
    }

    /** Reads memory, zero-extended. */
    record Load(Slot target, MemoryAccess access, int at) implements MicroOp {
        @Override
        public void addUses(BitSet slots) {
            access.addUses(slots);
        }

        @Override
        public int weight() {
            return access.weight();
        }
    }

    /** Writes the low bytes of a value. */
    record Store(MemoryAccess access, IrValue value, int at) implements MicroOp {
        @Override
        public @Nullable Slot target() {
            return null;
        }

        @Override
        public void addUses(BitSet slots) {
            access.addUses(slots);
            value.addUses(slots);
        }

        @Override
        public int weight() {
            return access.weight() + 2 * value.weight() + (access.size() < Integer.BYTES ? 16 : 0);
        }
    }

    /** Calls a helper that has effects, reads state or can fail. */
    record Invoke(@Nullable Slot target, IrValue.Computed call, int at) implements MicroOp {
        @Override
        public void addUses(BitSet slots) {
            call.addUses(slots);
        }

        @Override
        public int weight() {
            return 2 + call.weight();
        }
    }
}
