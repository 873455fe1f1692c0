package trece.loader.x86.ir;

import java.util.BitSet;
import java.util.List;

/**
 * A variable. The first fourteen are the registers and the flags, in the form that {@link Cpu} describes. All others are
 * temporaries, which belong to one block and are assigned once.
 */
public record Slot(int number, ValueType type) implements IrValue {
    public static final Slot EAX = of(0), ECX = of(1), EDX = of(2), EBX = of(3);
    public static final Slot ESP = of(4), EBP = of(5), ESI = of(6), EDI = of(7);
    public static final Slot CF = of(8), PF = of(9), AF = of(10), ZF = of(11), SF = of(12), OF = of(13);

    /** The fields of {@link Cpu} that hold the registers and the flags, by number. */
    public static final List<String> CPU_FIELDS =
            List.of("eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi", "cf", "pf", "af", "zf", "sf", "of");

    public static final int FIRST_TEMPORARY = CPU_FIELDS.size();

    /** The set of all registers and flags, in which bit {@code n} stands for the slot of that number. */
    public static final int ALL_CPU = (1 << FIRST_TEMPORARY) - 1;

    /** A register or a flag. */
    public static Slot of(int number) {
        return new Slot(number, ValueType.INT);
    }

    @Override
    public void addUses(BitSet slots) {
        slots.set(number);
    }

    @Override
    public int weight() {
        return 2;
    }
}
