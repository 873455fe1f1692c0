package trece.vm;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import trece.vm.builtin.BuiltinTable;
import trece.vm.compiler.Analysis;
import trece.vm.compiler.Dialect;
import trece.vm.compiler.FrontEnd;
import trece.vm.compiler.bind.Symbols;
import trece.vm.compiler.flow.CallGraph;
import trece.vm.compiler.flow.Flow;
import trece.vm.compiler.flow.Lowering;
import trece.vm.compiler.flow.Op;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.jvm.CodeGenerator;
import trece.vm.compiler.jvm.CodeStyle;
import trece.vm.compiler.jvm.CompiledCode;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.SourceFile;
import trece.vm.hook.Imports;
import trece.vm.memory.MemoryMap;

/** A compiled program. Any number of consoles can run it, on any threads. */
public final class Cartridge {
    private static final BuiltinTable BUILTINS = new BuiltinTable(Machine.class);

    private final SourceFile source;
    private final Dialect dialect;
    private final Analysis analysis;
    private final List<Flow> flows;
    private final boolean allocates;
    private final Map<CodeStyle, CompiledCode> code = new EnumMap<>(CodeStyle.class);

    private Cartridge(SourceFile source, Dialect dialect, Analysis analysis) {
        this.source = source;
        this.dialect = dialect;
        this.analysis = analysis;
        CallGraph calls = new CallGraph(analysis.program().routines());
        flows = Lowering.lower(analysis.program(), calls);
        allocates = calls.invokes("malloc");
    }

    public static Cartridge compile(SourceFile source, Dialect dialect, Imports imports) throws CompileException {
        return new Cartridge(source, dialect, FrontEnd.analyse(source, dialect, BUILTINS, imports));
    }

    public static BuiltinTable builtins() {
        return BUILTINS;
    }

    public SourceFile source() {
        return source;
    }

    public Dialect dialect() {
        return dialect;
    }

    public Program program() {
        return analysis.program();
    }

    public Symbols symbols() {
        return analysis.symbols();
    }

    /** The lines that {@link trece.vm.host.Host#trace} can report. */
    public BitSet statementLines() {
        BitSet lines = new BitSet();
        for (Flow flow : flows) {
            for (Op op : flow.allOps()) {
                if (op instanceof Op.Line line && line.statement()) {
                    lines.set(line.line());
                }
            }
        }
        return lines;
    }

    public boolean hasDebugStatement() {
        for (Flow flow : flows) {
            for (Op op : flow.allOps()) {
                if (op instanceof Op.Debug) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Its classes, which are generated when they are first asked for. */
    public synchronized CompiledCode code(CodeStyle style) {
        CompiledCode compiled = code.get(style);
        if (compiled == null) {
            compiled = CodeGenerator.generate(flows, memoryMap(false), style);
            code.put(style, compiled);
        }
        return compiled;
    }

    /** Modules change nothing but the size of the heap, which comes last. */
    MemoryMap memoryMap(boolean hasModules) {
        return MemoryPlan.of(program(), hasModules || allocates);
    }
}
