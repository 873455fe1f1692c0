package trece.vm.compiler.bind;

import java.util.List;
import trece.vm.compiler.syntax.Expression;
import trece.vm.core.memory.MemoryMap;
import trece.vm.core.text.Cp850;

/**
 * The storage of a program's string literals. As in DIV it precedes the globals, so the addresses of both are known
 * when a constant is evaluated.
 */
final class LiteralPool {
    private final SegmentBuilder cells = new SegmentBuilder(MemoryMap.SYSTEM_CELLS);
    private final int[] addresses;

    LiteralPool(List<String> texts) {
        addresses = new int[texts.size()];
        for (int i = 0; i < addresses.length; i++) {
            byte[] text = Cp850.encode(texts.get(i));
            addresses[i] = cells.grow(text.length / 4 + 1);
            cells.setString(addresses[i], text);
        }
    }

    /** The address after the last literal. */
    int end() {
        return cells.size();
    }

    /** Appends the literals to the global segment, which must hold only the predefined globals so far. */
    void appendTo(SegmentBuilder memory) {
        memory.grow(end() - memory.size());
        for (int cell = MemoryMap.SYSTEM_CELLS; cell < end(); cell++) {
            memory.set(cell, cells.get(cell));
        }
    }

    int address(Expression.StringLiteral literal) {
        return addresses[literal.index()];
    }

    /** The string at an address; empty if constant arithmetic has produced an address outside the pool. */
    byte[] at(int address) {
        return address >= 0 && address < end() ? cells.getString(address) : new byte[0];
    }
}
