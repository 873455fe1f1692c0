package trece.vm;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import trece.vm.compiler.AnalysedProgram;
import trece.vm.compiler.CompileFlags;
import trece.vm.compiler.FrontEnd;
import trece.vm.compiler.bind.DataSymbols;
import trece.vm.compiler.exe.Executable;
import trece.vm.compiler.exe.ExecutableFrontEnd;
import trece.vm.compiler.flow.CallGraph;
import trece.vm.compiler.flow.Lowering;
import trece.vm.compiler.flow.Op;
import trece.vm.compiler.flow.StateMachine;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.jvm.CodeGenerator;
import trece.vm.compiler.jvm.CodegenMode;
import trece.vm.compiler.jvm.CompiledCode;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.IncludeResolver;
import trece.vm.compiler.source.ProgramListing;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.source.SourceFile;
import trece.vm.core.builtin.BuiltinTable;
import trece.vm.core.files.PackFile;
import trece.vm.core.hook.ImportResolver;
import trece.vm.core.memory.MemoryMap;

/** A program that is ready to run. Any number of consoles can run it, on any threads. */
public final class Cartridge {
    private static final BuiltinTable BUILTINS = new BuiltinTable(Machine.class);

    private final ProgramListing text;
    private final PackFile packFile;
    private final CompileFlags flags;
    private final AnalysedProgram analysis;
    private final List<StateMachine> flows;
    private final boolean allocates;
    private final Map<CodegenMode, CompiledCode> code = new EnumMap<>(CodegenMode.class);

    private Cartridge(ProgramListing text, CompileFlags flags, AnalysedProgram analysis, PackFile packFile) {
        this.text = text;
        this.packFile = packFile;
        this.flags = flags;
        this.analysis = analysis;
        CallGraph calls = new CallGraph(analysis.program().routines());
        flows = Lowering.lower(analysis.program(), calls);
        allocates = calls.needsHeap();
    }

    /** Compiles a program of one file. */
    public static Cartridge compile(SourceFile source, CompileFlags flags, ImportResolver imports)
            throws CompileException {
        return compile(source, IncludeResolver.NONE, flags, imports);
    }

    public static Cartridge compile(
            SourceFile main, IncludeResolver includes, CompileFlags flags, ImportResolver imports)
            throws CompileException {
        ProgramSource source = ProgramSource.of(main);
        AnalysedProgram analysis = FrontEnd.analyse(source, includes, flags, BUILTINS, imports);
        return new Cartridge(source, flags, analysis, PackFile.NONE);
    }

    /**
     * Translates a program that DIV compiled.
     *
     * @throws ImportResolver.Unavailable if a module that it imports is missing
     */
    public static Cartridge translate(
            Executable executable, PackFile packFile, CompileFlags flags, ImportResolver imports)
            throws CompileException, ImportResolver.Unavailable {
        ExecutableFrontEnd frontEnd = new ExecutableFrontEnd(executable, BUILTINS, imports);
        return new Cartridge(frontEnd, flags, frontEnd.analyse(flags), packFile);
    }

    public static BuiltinTable builtins() {
        return BUILTINS;
    }

    public ProgramListing text() {
        return text;
    }

    /** The source, or for a program that came compiled its disassembly. */
    public ProgramSource source() {
        return text.lines();
    }

    /** False for a program that came compiled. */
    public boolean hasSource() {
        return text instanceof ProgramSource;
    }

    PackFile packFile() {
        return packFile;
    }

    public CompileFlags flags() {
        return flags;
    }

    public Program program() {
        return analysis.program();
    }

    public DataSymbols symbols() {
        return analysis.symbols();
    }

    /** The lines that {@link trece.vm.host.Host#trace} can report. */
    public BitSet statementLines() {
        BitSet lines = new BitSet();
        for (StateMachine flow : flows) {
            for (Op op : flow.allOps()) {
                if (op instanceof Op.Line line && line.statement()) {
                    lines.set(line.line());
                }
            }
        }
        return lines;
    }

    public boolean hasDebugStatement() {
        for (StateMachine flow : flows) {
            for (Op op : flow.allOps()) {
                if (op instanceof Op.Debug) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Its classes, which are generated when they are first asked for. */
    public synchronized CompiledCode code(CodegenMode style) {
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
