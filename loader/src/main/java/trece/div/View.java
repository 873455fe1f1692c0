package trece.div;

import java.io.ByteArrayOutputStream;
import java.nio.charset.Charset;

/** A typed view of some cells of {@code mem}. It holds no values of its own, so it is always current. */
public abstract class View {
    private final int[] mem;
    private final int address;

    View(int[] mem, int address) {
        this.mem = mem;
        this.address = address;
    }

    /** The index in {@code mem} of its first cell: what {@code OFFSET} gives in a cartridge. */
    public final int address() {
        return address;
    }

    int get(int offset) {
        return mem[address + offset];
    }

    void set(int offset, int value) {
        mem[address + offset] = value;
    }

    /** The code page 850 string that starts at a cell, four characters to a cell. */
    final String text(int cell) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (int i = 0; characterAt(cell, i) != 0; i++) {
            text.write(characterAt(cell, i));
        }
        return text.toString(Charset.forName("IBM850"));
    }

    private int characterAt(int cell, int index) {
        return mem[cell + index / 4] >>> (index % 4 * 8) & 0xFF;
    }
}
