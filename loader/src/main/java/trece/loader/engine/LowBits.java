package trece.loader.engine;

import trece.loader.link.Handles;
import trece.loader.link.Symbol;

/** A lone {@code BYTE} or {@code WORD} of the cartridge, which is the low end of a cell. */
final class LowBits {
    private final int[] cells;
    private final int address;
    private final int mask;

    LowBits(int[] cells, int address, int mask) {
        this.cells = cells;
        this.address = address;
        this.mask = mask;
    }

    Symbol symbol() {
        return new Symbol.Variable(
                Handles.method(LowBits.class, this, "get"), Handles.method(LowBits.class, this, "set"));
    }

    int get() {
        return cells[address] & mask;
    }

    void set(int value) {
        cells[address] = (cells[address] & ~mask) | (value & mask);
    }
}
