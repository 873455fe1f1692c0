package trece.vm.compiler.flow;

import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Routine;
import trece.vm.compiler.ir.Stmt;

/** Visits every statement and expression of a routine in source order, each before its parts. */
public abstract class RoutineWalker {
    protected abstract void visit(Stmt statement);

    protected abstract void visit(Expr e);

    public final void walk(Routine routine) {
        walkAll(routine.prologue());
        walk(routine.body());
    }

    private void walk(List<Stmt> block) {
        for (Stmt statement : block) {
            visit(statement);
            if (statement instanceof Stmt.Evaluate evaluate) {
                walk(evaluate.expression());
            } else if (statement instanceof Stmt.If branch) {
                walk(branch.condition());
                walk(branch.then());
                walk(branch.otherwise());
            } else if (statement instanceof Stmt.Loop loop) {
                walkAll(loop.tests());
                walk(loop.body());
                walkAll(loop.steps());
            } else if (statement instanceof Stmt.Switch choice) {
                walk(choice);
            } else if (statement instanceof Stmt.Clone clone) {
                walk(clone.body());
            } else if (statement instanceof Stmt.Frame frame) {
                walk(frame.percent());
            } else if (statement instanceof Stmt.Return exit) {
                walk(exit.value());
            } else if (statement instanceof Stmt.Block labelled) {
                walk(labelled.body());
            } else if (statement instanceof Stmt.Cycle cycle) {
                walk(cycle.body());
            } else if (statement instanceof Stmt.Branch branch) {
                walk(branch.unless());
            } else if (statement instanceof Stmt.SetSwitchValue choice) {
                walk(choice.value());
            }
        }
    }

    private void walk(Stmt.Switch choice) {
        walk(choice.value());
        for (Stmt.Arm arm : choice.arms()) {
            for (Stmt.Label label : arm.labels()) {
                walk(label.low());
                walk(label.high());
            }
            walk(arm.body());
        }
    }

    private void walk(@Nullable Expr e) {
        if (e != null) {
            visit(e);
            walkAll(ExprChildren.of(e));
        }
    }

    private void walkAll(List<Expr> expressions) {
        for (Expr e : expressions) {
            walk(e);
        }
    }
}
