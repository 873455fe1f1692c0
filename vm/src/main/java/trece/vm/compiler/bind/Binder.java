package trece.vm.compiler.bind;

import java.util.ArrayList;
import java.util.List;
import trece.vm.builtin.BuiltinTable;
import trece.vm.compiler.bind.Variable.Storage;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.ir.Routine;
import trece.vm.compiler.source.Diagnostics;
import trece.vm.compiler.source.SourceFile;
import trece.vm.compiler.syntax.Data;
import trece.vm.compiler.syntax.Expression;
import trece.vm.compiler.syntax.Name;
import trece.vm.compiler.syntax.Option;
import trece.vm.compiler.syntax.Tree;
import trece.vm.hook.Imports;
import trece.vm.memory.Global;
import trece.vm.memory.MemoryMap;

/** Binds a whole tree, in source order, so that errors come in the order that DIV finds them. */
public final class Binder {
    /** Unused cells after the globals. In DIV a small overrun of the last table lands in code that has already run. */
    private static final int SLACK_CELLS = 256;

    private final Tree tree;
    private final Scope scope;
    private final Unit unit;
    private final ExpressionBinder expressions;
    private final DataBinder data;
    private final Segment memory = new Segment(Global.MOUSE);
    private final Segment record = new Segment(0);
    private final List<Variable> globals = new ArrayList<>();
    private final List<Variable> locals = new ArrayList<>();
    private final List<List<Variable>> privates = new ArrayList<>();

    public Binder(Tree tree, SourceFile source, boolean strict, BuiltinTable builtins, Diagnostics diagnostics) {
        this.tree = tree;
        scope = new Scope(builtins, diagnostics);
        Literals literals = new Literals(tree.literals());
        Modules modules = new Modules(scope, diagnostics);
        unit = new Unit(source, diagnostics, builtins, tree.options(), strict, scope, modules, literals);
        expressions = new ExpressionBinder(unit);
        data = new DataBinder(unit, expressions, MemoryMap.MAX_PROGRAM_CELLS - literals.end() - SLACK_CELLS);
    }

    /** The result means nothing if errors were reported. */
    public Program bind(Imports imports) {
        declare(Predefined.parse(), true);
        unit.literals().appendTo(memory);
        List<Tree.Block> blocks = tree.routines();
        for (int i = 0; i < blocks.size(); i++) {
            scope.announceRoutine(blocks.get(i).name(), i);
        }
        Expression limit = tree.maxProcesses();
        int maxProcesses =
                limit == null ? 0 : Math.max(0, expressions.constant(limit).orElse(0));
        Name program = blocks.get(0).name();
        scope.checkFree(program);
        if (scope.taken(program) == null) {
            scope.mention(program);
        }
        unit.modules().load(tree, imports);
        declare(tree.sections(), false);
        List<Routine> routines = routines(blocks);
        return new Program(
                memory.image(0, memory.size() + SLACK_CELLS),
                record.image(0, record.size()),
                routines,
                unit.modules().entityTypes(),
                maxProcesses,
                tree.options().contains(Option.IGNORE_ERRORS));
    }

    public Symbols symbols() {
        return new Symbols(globals, locals, privates, tree.options().contains(Option.CASE_SENSITIVE));
    }

    private void declare(Tree.Sections sections, boolean predefined) {
        for (Tree.Definition constant : sections.constants()) {
            data.define(constant);
        }
        for (Data global : sections.globals()) {
            globals.add(data.declare(global, Section.shared(Storage.GLOBAL, memory, predefined)));
        }
        for (Data local : sections.locals()) {
            locals.add(data.declare(local, Section.shared(Storage.LOCAL, record, predefined)));
        }
    }

    private List<Routine> routines(List<Tree.Block> blocks) {
        List<Routine> routines = new ArrayList<>();
        for (Tree.Block block : blocks) {
            RoutineBinder binder = new RoutineBinder(unit, expressions, data, record.size());
            routines.add(binder.bind(block, routines.size()));
            privates.add(binder.privates());
        }
        if (!unit.diagnostics().hasSyntaxErrors()) {
            scope.reportUndefinedRoutines();
        }
        return routines;
    }
}
