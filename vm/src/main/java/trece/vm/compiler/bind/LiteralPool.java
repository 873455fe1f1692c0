package trece.vm.compiler.bind;

import java.util.List;
import trece.vm.compiler.syntax.Expression;
import trece.vm.core.memory.MemoryMap;
import trece.vm.core.text.Cp850;

/** The storage of a source's texts. As in DIV it lies before the globals, so that a constant can hold either address. */
final class LiteralPool {
    private final SegmentBuilder cells = new SegmentBuilder(MemoryMap.PROGRAM_DATA);
    private final int[] addresses;

    LiteralPool(List<String> texts) {
        addresses = new int[texts.size()];
        for (int i = 0; i < addresses.length; i++) {
            byte[] text = Cp850.encode(texts.get(i));
            addresses[i] = cells.grow(text.length / 4 + 1);
            cells.setString(addresses[i], text);
        }
    }

    /** The address after the last. */
    int end() {
        return cells.size();
    }

    /** Puts them after the console's own cells, which is all that memory may hold so far. */
    void appendTo(SegmentBuilder memory) {
        memory.grow(end() - memory.size());
        for (int cell = MemoryMap.PROGRAM_DATA; cell < end(); cell++) {
            memory.set(cell, cells.get(cell));
        }
    }

    int address(Expression.StringLiteral literal) {
        return addresses[literal.index()];
    }

    /** The text at an address; empty if a constant's arithmetic has led outside the literals. */
    byte[] at(int address) {
        return address >= 0 && address < end() ? cells.getString(address) : new byte[0];
    }
}
