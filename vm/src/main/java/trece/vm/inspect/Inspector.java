package trece.vm.inspect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.bind.DataSymbols;
import trece.vm.compiler.bind.Variable;
import trece.vm.compiler.ir.Program;
import trece.vm.core.memory.Local;
import trece.vm.core.memory.Memory;
import trece.vm.core.process.ProcessStatus;
import trece.vm.core.process.ThinkerList;

/** Finds a running program's variables and processes by name. Use it on the console's thread. */
public final class Inspector {
    private final DataSymbols symbols;
    private final Memory memory;
    private final ThinkerList thinkers;
    private final VariablePathReader paths;
    private final Map<Integer, List<Variable>> privatesByType = new HashMap<>();
    private final Program program;
    private @Nullable WatchEvaluator evaluator;

    public Inspector(DataSymbols symbols, Program program, Memory memory, ThinkerList thinkers) {
        this.symbols = symbols;
        this.program = program;
        this.memory = memory;
        this.thinkers = thinkers;
        paths = new VariablePathReader(symbols.caseSensitive(), this::variablesIfProcess);
        for (int i = 0; i < program.routines().size(); i++) {
            privatesByType.put(
                    program.routines().get(i).type(), symbols.privates().get(i));
        }
    }

    /** A global by its path, as in {@code table[3].x} or {@code boss.son.x}; IllegalArgumentException if there is none. */
    public Value global(String path) {
        return paths.follow(path, globals(), "global");
    }

    /** A local or private of a process by its path; IllegalArgumentException if there is none. */
    public Value variable(int id, String path) {
        return paths.follow(path, variables(id), "local or private");
    }

    /**
     * Evaluates an expression as the process {@code id} would, or with globals only if no process has that id.
     * IllegalArgumentException says why if it has no value.
     */
    public Value evaluate(WatchExpression expression, int id) {
        if (evaluator == null) {
            evaluator = new WatchEvaluator(symbols, program, memory, paths);
        }
        List<Value> variables = new ArrayList<>(variablesIfProcess(id));
        variables.addAll(globals());
        return evaluator.evaluate(new WatchEvaluator.Context(expression, id, variables));
    }

    private List<Value> variablesIfProcess(int id) {
        return isProcess(id) ? variables(id) : List.of();
    }

    /** All globals in address order, the predefined ones first. */
    public List<Value> globals() {
        return MemoryBackedValue.of(symbols.globals(), memory, 0);
    }

    /** A process's locals, then its parameters and privates; IllegalArgumentException if no process has this id. */
    public List<Value> variables(int id) {
        if (!isProcess(id)) {
            throw new IllegalArgumentException(id + " is not the id of a process");
        }
        List<Variable> variables = new ArrayList<>(symbols.locals());
        variables.addAll(privatesByType.getOrDefault(memory.read(id + Local.PROCESS_TYPE), List.of()));
        return MemoryBackedValue.of(variables, memory, id);
    }

    /** Every process and entity that holds a slot, in slot order. */
    public List<ProcessInfo> processes() {
        List<ProcessInfo> processes = new ArrayList<>();
        for (int id = thinkers.firstId(); id < thinkers.endId(); id += thinkers.stride()) {
            int status = memory.read(id + Local.STATUS);
            if (status != ProcessStatus.FREE) {
                String name = thinkers.nameOf(id);
                int father = memory.read(id + Local.FATHER);
                processes.add(new ProcessInfo(id, name, status, father == thinkers.rootId() ? 0 : father));
            }
        }
        return processes;
    }

    /** The id of the process whose code is running, or 0 between turns. */
    public int running() {
        return thinkers.running() == thinkers.rootId() ? 0 : thinkers.running();
    }

    private boolean isProcess(int id) {
        return id == thinkers.rootId() || thinkers.isSlot(id);
    }
}
