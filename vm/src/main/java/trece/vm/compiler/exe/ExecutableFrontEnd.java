package trece.vm.compiler.exe;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.AnalysedProgram;
import trece.vm.compiler.CompileFlags;
import trece.vm.compiler.FrontEnd;
import trece.vm.compiler.bind.ModuleEntityTypeIds;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.ir.Routine;
import trece.vm.compiler.ir.Stmt;
import trece.vm.compiler.source.CompileException;
import trece.vm.compiler.source.ProgramListing;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.core.builtin.BuiltinTable;
import trece.vm.core.hook.ExternalFunction;
import trece.vm.core.hook.ImportResolver;
import trece.vm.core.text.Cp850;

/** Translates a compiled program, or disassembles it. */
public final class ExecutableFrontEnd implements ProgramListing {
    /** The console keeps the starting record of every routine. All of them together may take 32 MB. */
    private static final int MAX_RECORD_CELLS_IN_ALL = 1 << 23;

    /** A statement has about six instructions, so real code meets the limit on those first. */
    private static final int MAX_LINES = 80_000;

    private static final int MAX_MODULE_NAME = 255;

    private final Executable executable;
    private final List<RoutineCode> routines;
    private final CallTargets targets;
    private final MemoryImage image;
    private final ModuleEntityTypeIds entityTypes = new ModuleEntityTypeIds();
    private @Nullable Disassembly disassembly;

    /**
     * Decodes the program and finds the modules that it imports.
     *
     * @throws ImportResolver.Unavailable if one is missing; its message names the module
     */
    public ExecutableFrontEnd(Executable executable, BuiltinTable builtins, ImportResolver imports)
            throws CompileException, ImportResolver.Unavailable {
        this.executable = executable;
        routines = routinesOf(executable);
        targets = new CallTargets(executable, routines, builtins, loadImports(imports));
        image = new MemoryImage(executable, FrontEnd.analysePredefined(builtins));
    }

    /** Lists a program's instructions one by one. That needs none of its modules, and works on most damaged code. */
    public static String listInstructions(Executable executable) throws CompileException {
        return InstructionListing.of(executable, InstructionDecoder.decode(executable));
    }

    /** The lines in the result are those of the disassembly. */
    public AnalysedProgram analyse(CompileFlags flags) throws CompileException {
        List<Routine> translated = new ArrayList<>();
        for (FlatRoutine routine : readRoutines(flags.strict())) {
            RoutineCode code = routine.code();
            List<Stmt> body = ControlFlowBuilder.build(executable, routine.body());
            translated.add(new Routine(
                    code.name(),
                    code.kind(),
                    code.type(),
                    code.arity(),
                    routine.prologue().parameters(),
                    routine.stores(),
                    routine.prologue().privates(),
                    body,
                    routine.line(),
                    routine.line() + routine.body().size()));
        }
        ExecutableHeader header = executable.header();
        Program program = new Program(
                header.format(),
                image.data(),
                image.locals(),
                header.privateCells(),
                translated,
                entityTypes.byName(),
                Math.max(0, header.maxProcesses()),
                header.ignoresErrors());
        return new AnalysedProgram(program, image.symbols(translated));
    }

    @Override
    public String name() {
        return executable.name();
    }

    @Override
    public ProgramSource lines() {
        return ProgramSource.of(disassembly().text());
    }

    @Override
    public String place(int line) {
        int address = disassembly().addressOf(line);
        return address == 0 ? name() : Executable.place(name(), address);
    }

    @Override
    public byte[] identity() {
        return executable.imageBytes();
    }

    /** The checks of strict code show which additions index a table or select another process's local. */
    private synchronized Disassembly disassembly() {
        try {
            if (disassembly == null) {
                disassembly = new Disassembler(executable, image, readRoutines(true)).disassemble();
            }
            return disassembly;
        } catch (CompileException e) {
            throw new IllegalStateException("only a program that has been analysed can be disassembled", e);
        }
    }

    private List<FlatRoutine> readRoutines(boolean strict) throws CompileException {
        List<FlatRoutine> flat = new ArrayList<>();
        int line = Disassembler.FIRST_ROUTINE_LINE;
        for (RoutineCode routine : routines) {
            PrologueReader prologue = new PrologueReader(executable, routine);
            ExpressionBuilder expressions =
                    new ExpressionBuilder(executable, targets, strict, recordCells(executable, routine));
            List<Expr> stores = prologue.readStores(expressions, line);
            List<FlatStatement> body = BodyReader.read(executable, routine, expressions, line + 1);
            flat.add(new FlatRoutine(routine, line, prologue, stores, body));
            line += body.size() + Disassembler.LINES_AROUND_BODY;
            if (line > MAX_LINES) {
                throw executable.badCode(
                        routine.address(), "it has more than the limit of " + MAX_LINES + " statements");
            }
        }
        return flat;
    }

    private static List<RoutineCode> routinesOf(Executable executable) throws CompileException {
        List<RoutineCode> routines = new ArrayList<>();
        Set<Integer> types = new HashSet<>();
        int cells = 0;
        for (List<Instruction> instructions : InstructionDecoder.decode(executable)) {
            RoutineCode routine = RoutineCode.of(executable, routines.size(), instructions);
            cells += recordCells(executable, routine);
            if (routine.type() == 0 || !types.add(routine.type())) {
                throw executable.badCode(routine.address(), "the type " + routine.type() + " is taken");
            } else if (cells > MAX_RECORD_CELLS_IN_ALL) {
                throw executable.badCode(
                        routine.address(),
                        "the records of its routines take more than " + MAX_RECORD_CELLS_IN_ALL + " cells together");
            }
            routines.add(routine);
        }
        return routines;
    }

    private static int recordCells(Executable executable, RoutineCode routine) throws CompileException {
        return executable.header().recordLocalCells() + PrologueReader.sizeOf(executable, routine);
    }

    /** Returns the functions that {@code external} numbers: those of each import in turn. */
    private List<ExternalFunction> loadImports(ImportResolver imports)
            throws CompileException, ImportResolver.Unavailable {
        addEntityClasses(imports.preloaded());
        List<ExternalFunction> functions = new ArrayList<>();
        Set<String> names = new HashSet<>();
        for (Instruction instruction : routines.get(0).prologue()) {
            String name = instruction.kind() == Opcode.Kind.IMPORT ? moduleName(instruction) : null;
            try {
                if (name != null && names.add(name)) {
                    addEntityClasses(imports.resolve(name));
                    functions.addAll(imports.functionsInOrder(name));
                }
            } catch (ImportResolver.Unavailable e) {
                throw new ImportResolver.Unavailable("cannot import " + name + ": " + e.getMessage());
            }
        }
        return functions;
    }

    private void addEntityClasses(ImportResolver.Offer offer) throws ImportResolver.Unavailable {
        for (String name : offer.entityClasses()) {
            String clash = entityTypes.add(name);
            if (clash != null) {
                throw new ImportResolver.Unavailable(clash);
            }
        }
    }

    private String moduleName(Instruction instruction) throws CompileException {
        ExecutableHeader header = executable.header();
        int address = instruction.operand() + (header.isDiv1() ? header.textStart() : 0);
        if (address < 0 || address >= executable.size()) {
            throw executable.badCode(instruction.address(), "the name of an import lies outside the program");
        }
        return Cp850.decode(executable.string(address, MAX_MODULE_NAME));
    }
}
