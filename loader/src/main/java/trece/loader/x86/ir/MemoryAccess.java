package trece.loader.x86.ir;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The 1, 2 or 4 bytes at {@code base + offset}.
 *
 * @param base null for a constant address
 * @param isLikelyStack whether the base is the stack pointer or a frame pointer, which only affects speed
 */
public record MemoryAccess(@Nullable Slot base, int offset, int size, boolean isLikelyStack) {
    public void addUses(BitSet slots) {
        if (base != null) {
            base.addUses(slots);
        }
    }

    int weight() {
        return base == null ? 10 : isLikelyStack ? 34 : 46;
    }
}
