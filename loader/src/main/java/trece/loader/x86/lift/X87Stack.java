package trece.loader.x86.lift;

import static trece.loader.x86.ir.Values.constant;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.loader.x86.cpu.X87;
import trece.loader.x86.ir.Helper;
import trece.loader.x86.ir.IrValue;

/**
 * The x87's register stack within one basic block. A register is fetched from the {@link X87} when it is first read, and
 * those that were changed and not popped are written back at the end of the block. Compiled code nearly always leaves
 * the stack empty there, so its values never leave the JVM's local variables.
 */
final class X87Stack {
    private static final Helper GET = Helper.of(X87.class, "get");
    private static final Helper SET = Helper.of(X87.class, "set");
    private static final Helper POP = Helper.of(X87.class, "pop");
    private static final Helper STATUS_WORD = Helper.of(X87.class, "statusWord");

    private final BlockBuilder block;

    /** By their index at the start of the block. */
    private final @Nullable IrValue[] values = new IrValue[X87.REGISTERS];

    private final BitSet changed = new BitSet();

    /** How many more were popped than pushed. */
    private int pops;

    X87Stack(BlockBuilder block) {
        this.block = block;
    }

    /** ST(index). */
    IrValue get(int index) {
        IrValue value = values[positionOf(index)];
        if (value == null) {
            value = block.invoke(GET, constant(positionOf(index)));
            values[positionOf(index)] = value;
        }
        return value;
    }

    void set(int index, IrValue value) {
        values[positionOf(index)] = block.let(value);
        changed.set(positionOf(index));
    }

    void push(IrValue value) {
        pops--;
        set(0, value);
    }

    void pop() {
        values[positionOf(0)] = null;
        changed.clear(positionOf(0));
        pops++;
    }

    IrValue statusWord() {
        return block.invoke(STATUS_WORD, constant(pops));
    }

    /** Brings the {@link X87} up to date. */
    void writeBack() {
        for (int position = changed.nextSetBit(0); position >= 0; position = changed.nextSetBit(position + 1)) {
            block.run(SET, constant(position), Objects.requireNonNull(values[position]));
        }
        if (pops != 0) {
            block.run(POP, constant(pops));
        }
        Arrays.fill(values, null);
        changed.clear();
        pops = 0;
    }

    private int positionOf(int index) {
        return (pops + index) & (X87.REGISTERS - 1);
    }
}
