package trece.vm.compiler.flow;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.ir.Program;
import trece.vm.compiler.ir.Routine;
import trece.vm.compiler.ir.Stmt;

/** Lowers the statements of each routine to the ops of a {@link StateMachine}. */
public final class Lowering {
    private final CallHoister hoister;

    /** The label of the op that a {@link Stmt.Branch} exits, by the branch's own label. */
    private final Map<Integer, Integer> branchTargets = new HashMap<>();

    private int labels;
    private int breakLabel;
    private int continueLabel;

    private Lowering(CallGraph calls) {
        hoister = new CallHoister(calls);
    }

    public static List<StateMachine> lower(Program program, CallGraph calls) {
        List<StateMachine> machines = new ArrayList<>();
        for (Routine routine : program.routines()) {
            Lowering lowering = new Lowering(calls);
            machines.add(new StateMachine(
                    machines.size(),
                    routine,
                    program.locals(),
                    lowering.prologue(routine),
                    lowering.block(routine.body())));
        }
        return machines;
    }

    private List<Op> prologue(Routine routine) {
        List<Op> out = new ArrayList<>();
        boolean mayOverrunPrivates = false;
        for (Expr store : routine.prologue()) {
            hoister.freeTempsFrom(routine.arity());
            out.add(new Op.Evaluate(hoister.hoist(store, out)));
            mayOverrunPrivates |= !storesOneVariable(store);
        }
        if (routine.kind() != Routine.Kind.MAIN) {
            out.add(new Op.EndPrologue(mayOverrunPrivates));
        }
        return out;
    }

    private static boolean storesOneVariable(Expr store) {
        return store instanceof Expr.Assign assign
                && assign.place() instanceof Place.Cell cell
                && (cell.address() instanceof Expr.LocalAddress || cell.address() instanceof Expr.Constant);
    }

    private List<Op> block(List<Stmt> statements) {
        List<Op> out = new ArrayList<>();
        for (Stmt statement : statements) {
            // A block or a cycle shares its line with its first statement, where the debugger must stop only once.
            if (!(statement instanceof Stmt.Block || statement instanceof Stmt.Cycle)) {
                out.add(new Op.Line(statement.line(), true));
            }
            statement(statement, out);
        }
        return out;
    }

    private void statement(Stmt statement, List<Op> out) {
        if (statement instanceof Stmt.Evaluate evaluate) {
            evaluate(evaluate.expression(), out);
        } else if (statement instanceof Stmt.If branch) {
            out.add(new Op.If(value(branch.condition(), out), block(branch.then()), block(branch.otherwise())));
        } else if (statement instanceof Stmt.Loop loop) {
            out.add(loop(loop));
        } else if (statement instanceof Stmt.Switch choice) {
            out.add(switchStatement(choice));
        } else if (statement instanceof Stmt.Clone clone) {
            out.add(new Op.Clone(hoister.nextPoint(), block(clone.body())));
        } else if (statement instanceof Stmt.Frame frame) {
            Expr percent = optionalValue(frame.percent(), out);
            out.add(new Op.Frame(hoister.nextPoint(), percent));
        } else if (statement instanceof Stmt.Return exit) {
            out.add(new Op.Return(optionalValue(exit.value(), out)));
        } else if (statement instanceof Stmt.Break) {
            out.add(new Op.ExitBlock(breakLabel));
        } else if (statement instanceof Stmt.Continue) {
            out.add(new Op.ExitBlock(continueLabel));
        } else if (statement instanceof Stmt.Block labelled) {
            out.add(labelledBlock(labelled.label(), labelled.body()));
        } else if (statement instanceof Stmt.Cycle cycle) {
            out.add(cycle(cycle));
        } else if (statement instanceof Stmt.Branch branch) {
            branch(branch, out);
        } else if (statement instanceof Stmt.SetSwitchValue choice) {
            out.add(new Op.Spill(0, value(choice.value(), out)));
        } else {
            out.add(new Op.Debug(statement.line()));
        }
    }

    private Op loop(Stmt.Loop loop) {
        int outerBreak = breakLabel;
        int outerContinue = continueLabel;
        int exit = labels++;
        breakLabel = exit;
        continueLabel = labels++;
        List<Op> pass = new ArrayList<>();
        for (Expr test : loop.tests()) {
            pass.add(new Op.Line(loop.line(), false));
            pass.add(new Op.If(value(test, pass), List.of(), List.of(new Op.ExitBlock(exit))));
        }
        pass.add(new Op.Block(continueLabel, block(loop.body())));
        pass.add(new Op.Line(loop.line(), loop.body().isEmpty()));
        for (Expr step : loop.steps()) {
            evaluate(step, pass);
        }
        breakLabel = outerBreak;
        continueLabel = outerContinue;
        return new Op.Block(exit, List.of(new Op.Loop(pass, loop.line())));
    }

    private Op.Block labelledBlock(int label, List<Stmt> body) {
        int target = labels++;
        branchTargets.put(label, target);
        return new Op.Block(target, block(body));
    }

    /** A branch to the start of a cycle exits a block around one pass, as CONTINUE does. */
    private Op cycle(Stmt.Cycle cycle) {
        int exit = labels++;
        Op.Block pass = labelledBlock(cycle.label(), cycle.body());
        List<Op> ops = new ArrayList<>(pass.body());
        if (ops.get(ops.size() - 1) instanceof Op.ExitBlock last && last.label() == pass.label()) {
            ops.remove(ops.size() - 1);
        } else {
            ops.add(new Op.ExitBlock(exit));
        }
        return new Op.Block(exit, List.of(new Op.Loop(List.of(new Op.Block(pass.label(), ops)), cycle.line())));
    }

    private void branch(Stmt.Branch branch, List<Op> out) {
        Op jump = new Op.ExitBlock(Objects.requireNonNull(branchTargets.get(branch.label())));
        if (branch.unless() == null) {
            out.add(jump);
        } else {
            hoister.freeTempsFrom(readsSwitchValue(branch.unless()) ? 1 : 0);
            out.add(new Op.If(hoister.hoist(branch.unless(), out), List.of(), List.of(jump)));
        }
    }

    /** The test of a label has the value as its leftmost operand. */
    private static boolean readsSwitchValue(Expr condition) {
        return condition instanceof Expr.Temp
                || (condition instanceof Expr.Binary binary && readsSwitchValue(binary.left()));
    }

    /** The value stays in temporary 0 while labels are tested. An arm's body may reuse it, as no test follows. */
    private Op switchStatement(Stmt.Switch choice) {
        int end = labels++;
        List<Op> out = new ArrayList<>();
        out.add(new Op.Spill(0, value(choice.value(), out)));
        for (Stmt.Arm arm : choice.arms()) {
            out.add(new Op.Line(arm.line(), false));
            out.add(arm(arm, end));
        }
        return new Op.Block(end, out);
    }

    private Op arm(Stmt.Arm arm, int end) {
        int miss = labels++;
        List<Op> out = new ArrayList<>();
        if (!arm.labels().isEmpty()) {
            int hit = labels++;
            List<Op> tests = new ArrayList<>();
            for (Stmt.Label label : arm.labels()) {
                hoister.freeTempsFrom(1);
                tests.add(new Op.If(hoister.hoist(matches(label), tests), List.of(new Op.ExitBlock(hit)), List.of()));
            }
            tests.add(new Op.ExitBlock(miss));
            out.add(new Op.Block(hit, tests));
        }
        out.addAll(block(arm.body()));
        out.add(new Op.ExitBlock(end));
        return new Op.Block(miss, out);
    }

    private static Expr matches(Stmt.Label label) {
        Expr value = new Expr.Temp(0);
        if (label.high() == null) {
            return new Expr.Binary(Operator.EQUAL, value, label.low());
        }
        return new Expr.Binary(
                Operator.AND,
                new Expr.Binary(Operator.GREATER_OR_EQUAL, value, label.low()),
                new Expr.Binary(Operator.LESS_OR_EQUAL, value, label.high()));
    }

    private void evaluate(Expr e, List<Op> out) {
        Expr rest = value(e, out);
        if (!(rest instanceof Expr.Temp)) {
            out.add(new Op.Evaluate(rest));
        }
    }

    private @Nullable Expr optionalValue(@Nullable Expr e, List<Op> out) {
        return e == null ? null : value(e, out);
    }

    private Expr value(Expr e, List<Op> out) {
        hoister.freeTempsFrom(0);
        return hoister.hoist(e, out);
    }
}
