package trece.loader.engine;

import trece.loader.link.LinkSymbol;
import trece.loader.link.MethodHandleCalls;

/** A scalar {@code BYTE} or {@code WORD} global, which occupies the low bits of a cell. */
final class NarrowGlobal {
    private final int[] cells;
    private final int address;
    private final int mask;

    NarrowGlobal(int[] cells, int address, int mask) {
        this.cells = cells;
        this.address = address;
        this.mask = mask;
    }

    LinkSymbol symbol() {
        return new LinkSymbol.Variable(
                MethodHandleCalls.method(NarrowGlobal.class, this, "get"),
                MethodHandleCalls.method(NarrowGlobal.class, this, "set"));
    }

    int get() {
        return cells[address] & mask;
    }

    void set(int value) {
        cells[address] = (cells[address] & ~mask) | (value & mask);
    }
}
