package trece.vm.compiler.exe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import trece.vm.compiler.ir.Stmt;
import trece.vm.compiler.source.CompileException;

/**
 * Replaces gotos with the structured control flow of WebAssembly: a forward jump leaves a labelled block, and a
 * backward jump restarts a labelled loop. The source's own statements are not recovered, and no code is copied.
 *
 * <p>A loop reaches from the target of a backward jump to the last jump back to it. A block ends at the target of a
 * forward jump, and starts with the outermost statement that holds the first jump there, so blocks always nest. This
 * fails only if a jump enters a loop elsewhere than at its head. DIV's compiler emits one such jump, over the steps of
 * a FOR, so the steps are first moved behind the body.
 */
final class ControlFlowBuilder {
    /** As for source. Later passes recurse this deep. */
    private static final int MAX_NESTING = 300;

    /** A finished statement, the position of the first flat statement in it, and how deeply it nests. */
    private record Item(Stmt statement, int start, int depth) {}

    /** A loop that is still open, or the routine itself. It covers the positions {@code start..end - 1}. */
    private record Scope(int start, int end, List<Item> items) {}

    private final Executable executable;
    private final List<FlatStatement> flat;
    private final ArrayDeque<Scope> scopes = new ArrayDeque<>();

    private ControlFlowBuilder(Executable executable, List<FlatStatement> flat) {
        this.executable = executable;
        this.flat = flat;
    }

    /** Each label in the result is the position of the statement that it stands before. */
    static List<Stmt> build(Executable executable, List<FlatStatement> statements) throws CompileException {
        return new ControlFlowBuilder(executable, withStepsBehindBodies(statements)).nest();
    }

    /**
     * DIV compiles a FOR as {@code T: tests; goto B; S: steps; goto T; B: body; goto S}. No other code is reached by
     * backward jumps alone, which identifies the steps. They move to just after the last {@code goto S}.
     */
    private static List<FlatStatement> withStepsBehindBodies(List<FlatStatement> flat) {
        int[] firstJump = firstJumpsTo(flat);
        int[] lastJump = lastJumpsTo(flat);
        Map<Integer, List<Integer>> stepsAfter = new HashMap<>();
        List<Integer> order = new ArrayList<>(flat.size());
        for (int i = 0; i < flat.size(); i++) {
            boolean onlyBackwards = i > 0 && !flat.get(i - 1).fallsThrough() && firstJump[i] > i;
            int last = i;
            while (onlyBackwards && flat.get(last).kind() == FlatStatement.Kind.EVALUATE) {
                last++;
            }
            if (onlyBackwards
                    && flat.get(last).isUnconditionalGoto()
                    && !stepsAfter.containsKey(last)
                    && lastJump[i] > last
                    && flat.get(lastJump[i]).isUnconditionalGoto()) {
                List<Integer> steps = new ArrayList<>();
                stepsAfter.put(lastJump[i], steps);
                for (; i < last; i++) {
                    steps.add(i);
                }
                steps.add(last);
            } else {
                order.add(i);
                order.addAll(stepsAfter.getOrDefault(i, List.of()));
            }
        }
        return reordered(flat, order);
    }

    private static List<FlatStatement> reordered(List<FlatStatement> flat, List<Integer> order) {
        int[] positions = new int[flat.size()];
        for (int position = 0; position < order.size(); position++) {
            positions[order.get(position)] = position;
        }
        List<FlatStatement> moved = new ArrayList<>(flat.size());
        for (int index : order) {
            FlatStatement statement = flat.get(index);
            int target = statement.target();
            moved.add(target == FlatStatement.NO_TARGET ? statement : statement.withTarget(positions[target]));
        }
        return moved;
    }

    /** For each position, that of the first statement which jumps there, or the number of statements. */
    private static int[] firstJumpsTo(List<FlatStatement> flat) {
        int[] first = new int[flat.size()];
        Arrays.fill(first, flat.size());
        for (int i = flat.size() - 1; i >= 0; i--) {
            if (flat.get(i).target() != FlatStatement.NO_TARGET) {
                first[flat.get(i).target()] = i;
            }
        }
        return first;
    }

    /** For each position, that of the last statement which jumps there, or -1. */
    private static int[] lastJumpsTo(List<FlatStatement> flat) {
        int[] last = new int[flat.size()];
        Arrays.fill(last, -1);
        for (int i = 0; i < flat.size(); i++) {
            if (flat.get(i).target() != FlatStatement.NO_TARGET) {
                last[flat.get(i).target()] = i;
            }
        }
        return last;
    }

    private List<Stmt> nest() throws CompileException {
        int[] firstJump = firstJumpsTo(flat);
        int[] lastJump = lastJumpsTo(flat);
        scopes.push(new Scope(0, Integer.MAX_VALUE, new ArrayList<>()));
        for (int position = 0; position < flat.size(); position++) {
            if (firstJump[position] < position) {
                closeBlock(firstJump[position], position);
            }
            if (lastJump[position] >= position) {
                scopes.push(new Scope(position, lastJump[position] + 1, new ArrayList<>()));
            }
            scopes.element().items().add(new Item(statement(position), position, 0));
            while (scopes.element().end() <= position + 1) {
                closeLoop();
            }
        }
        return statementsOf(scopes.element().items());
    }

    /**
     * Wraps the statements from the one that holds the jump at {@code source} in a block that ends at {@code label}.
     */
    private void closeBlock(int source, int label) throws CompileException {
        Scope scope = scopes.element();
        if (source < scope.start()) {
            throw executable.badCode(flat.get(source).address(), "it jumps into the middle of a loop");
        }
        int first = scope.items().size() - 1;
        while (scope.items().get(first).start() > source) {
            first--;
        }
        List<Item> inside = scope.items().subList(first, scope.items().size());
        int start = inside.get(0).start();
        Item block = around(
                new Stmt.Block(label, statementsOf(inside), flat.get(start).line()), start, inside);
        inside.clear();
        scope.items().add(block);
    }

    private void closeLoop() throws CompileException {
        Scope loop = scopes.pop();
        Stmt statement = new Stmt.Cycle(
                loop.start(), statementsOf(loop.items()), flat.get(loop.start()).line());
        scopes.element().items().add(around(statement, loop.start(), loop.items()));
    }

    private Item around(Stmt statement, int start, List<Item> inside) throws CompileException {
        int depth = 0;
        for (Item item : inside) {
            depth = Math.max(depth, item.depth() + 1);
        }
        if (depth > MAX_NESTING) {
            throw executable.badCode(
                    flat.get(start).address(), "its statements nest more than " + MAX_NESTING + " deep");
        }
        return new Item(statement, start, depth);
    }

    private static List<Stmt> statementsOf(List<Item> items) {
        List<Stmt> statements = new ArrayList<>(items.size());
        for (Item item : items) {
            statements.add(item.statement());
        }
        return statements;
    }

    private Stmt statement(int position) {
        FlatStatement statement = flat.get(position);
        int line = statement.line();
        return switch (statement.kind()) {
            case EVALUATE -> new Stmt.Evaluate(Objects.requireNonNull(statement.value()), line);
            case SWITCH -> new Stmt.SetSwitchValue(Objects.requireNonNull(statement.value()), line);
            case GOTO -> new Stmt.Branch(statement.target(), statement.value(), line);
            case CLONE -> cloneOf(statement, ~position);
            case FRAME -> new Stmt.Frame(statement.value(), line);
            case RETURN -> new Stmt.Return(statement.value(), line);
            case DEBUG -> new Stmt.Debug(line);
        };
    }

    /** The copy leaves a block of its own and so skips the original's jump. */
    private static Stmt cloneOf(FlatStatement clone, int label) {
        int line = clone.line();
        Stmt copy = new Stmt.Clone(List.of(new Stmt.Branch(label, null, line)), line);
        return new Stmt.Block(label, List.of(copy, new Stmt.Branch(clone.target(), null, line)), line);
    }
}
