package trece.vm.inspect;

import java.util.List;
import trece.vm.compiler.bind.Symbols;
import trece.vm.compiler.ir.Program;
import trece.vm.memory.Memory;
import trece.vm.process.ThinkerList;

/** Finds a running program's variables and processes by name. */
public final class Inspector {
    public Inspector(Symbols symbols, Program program, Memory memory, ThinkerList thinkers) {}

    /** A global by its path, as in {@code table[3].x}; IllegalArgumentException if there is none. */
    public Value global(String path) {
        return globals().get(0);
    }

    /** A local or private of a process by its path; IllegalArgumentException if there is none. */
    public Value variable(int id, String path) {
        return globals().get(0);
    }

    public List<Value> globals() {
        return List.of();
    }

    public List<Value> variables(int id) {
        return List.of();
    }

    public List<ProcessInfo> processes() {
        return List.of();
    }
}
