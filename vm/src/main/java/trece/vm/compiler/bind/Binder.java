package trece.vm.compiler.bind;

import java.util.ArrayList;
import java.util.List;
import trece.vm.compiler.bind.Variable.Storage;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.ir.Routine;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.ProgramSource;
import trece.vm.compiler.syntax.CompilerOption;
import trece.vm.compiler.syntax.Declaration;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.SyntaxTree;
import trece.vm.core.builtin.BuiltinTable;
import trece.vm.core.hook.ImportResolver;
import trece.vm.core.memory.Global;
import trece.vm.core.memory.MemoryMap;
import trece.vm.core.memory.ProgramFormat;

/**
 * Resolves names, lays out data, and lowers a syntax tree to the IR. It works in source order, so that errors come in
 * the order in which DIV finds them.
 */
public final class Binder {
    /**
     * Padding after the globals. DIV tolerates a small overrun of the last table, which lands in code that has already
     * run.
     */
    private static final int SLACK_CELLS = 256;

    private final SyntaxTree tree;
    private final Scope scope;
    private final BindContext context;
    private final ExpressionBinder expressions;
    private final DataBinder data;
    private final SegmentBuilder memory = new SegmentBuilder(Global.DIV2_START);
    private final SegmentBuilder record = new SegmentBuilder(0);
    private final List<Symbol.Constant> constants = new ArrayList<>();
    private final List<Variable> globals = new ArrayList<>();
    private final List<Variable> locals = new ArrayList<>();
    private final List<List<Variable>> privates = new ArrayList<>();

    public Binder(
            SyntaxTree tree,
            ProgramSource source,
            boolean strict,
            BuiltinTable builtins,
            Diagnostics diagnostics,
            SemanticModel model) {
        this.tree = tree;
        scope = new Scope(builtins, diagnostics, model);
        LiteralPool literals = new LiteralPool(tree.literals());
        ImportBinder modules = new ImportBinder(scope, diagnostics);
        context = new BindContext(source, diagnostics, builtins, tree.options(), strict, scope, modules, literals);
        expressions = new ExpressionBinder(context);
        data = new DataBinder(context, expressions, MemoryMap.MAX_PROGRAM_CELLS - literals.end() - SLACK_CELLS);
    }

    /** The result is invalid if errors were reported. */
    public Program bind(ImportResolver imports) {
        declare(Predefined.parse(), true);
        scope.model().endPredefined();
        context.literals().appendTo(memory);
        List<SyntaxTree.RoutineDefinition> blocks = tree.routines();
        for (int i = 0; i < blocks.size(); i++) {
            scope.registerDefinition(blocks.get(i).name(), i);
        }
        Expression limit = tree.maxProcesses();
        int maxProcesses =
                limit == null ? 0 : Math.max(0, expressions.constant(limit).orElse(0));
        Name program = blocks.get(0).name();
        scope.checkUndeclared(program);
        if (scope.findDeclared(program) == null) {
            scope.declareRoutine(program);
        }
        context.modules().load(tree, imports);
        declare(tree.sections(), false);
        List<Routine> routines = routines(blocks);
        scope.model().finish(scope);
        return new Program(
                ProgramFormat.SOURCE,
                memory.build(0, memory.size() + SLACK_CELLS),
                record.build(0, record.size()),
                privateCellsOf(routines),
                routines,
                context.modules().entityTypes(),
                maxProcesses,
                tree.options().contains(CompilerOption.IGNORE_ERRORS));
    }

    private static int privateCellsOf(List<Routine> routines) {
        int largest = 0;
        for (Routine routine : routines) {
            largest = Math.max(
                    largest, routine.parameters().length() + routine.privates().length());
        }
        return largest;
    }

    public DataSymbols symbols() {
        return new DataSymbols(
                globals, locals, privates, constants, tree.options().contains(CompilerOption.CASE_SENSITIVE));
    }

    private void declare(SyntaxTree.Sections sections, boolean predefined) {
        for (SyntaxTree.ConstantDefinition constant : sections.constants()) {
            constants.add(data.declareConstant(constant));
        }
        for (Declaration global : sections.globals()) {
            globals.add(data.declare(global, DeclarationSection.shared(Storage.GLOBAL, memory, predefined)));
        }
        for (Declaration local : sections.locals()) {
            locals.add(data.declare(local, DeclarationSection.shared(Storage.LOCAL, record, predefined)));
        }
    }

    private List<Routine> routines(List<SyntaxTree.RoutineDefinition> blocks) {
        List<Routine> routines = new ArrayList<>();
        for (SyntaxTree.RoutineDefinition block : blocks) {
            RoutineBinder binder = new RoutineBinder(context, expressions, data, record.size());
            routines.add(binder.bind(block, routines.size()));
            privates.add(binder.privates());
        }
        if (!context.diagnostics().hasSyntaxErrors()) {
            scope.reportUndefinedRoutines();
        }
        return routines;
    }
}
