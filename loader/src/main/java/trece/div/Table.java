package trece.div;

import java.util.Objects;

/** A global of several cells, such as {@code timer} or one of the cartridge's tables, imported as {@code Table timer}. */
public final class Table extends View {
    private final int length;

    Table(int[] mem, int address, int length) {
        super(mem, address);
        this.length = length;
    }

    /** The number of cells: 10 for {@code timer[9]}. */
    public int length() {
        return length;
    }

    @Override
    public int get(int index) {
        return super.get(Objects.checkIndex(index, length));
    }

    @Override
    public void set(int index, int value) {
        super.set(Objects.checkIndex(index, length), value);
    }
}
