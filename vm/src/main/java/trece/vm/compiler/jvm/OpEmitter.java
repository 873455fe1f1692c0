package trece.vm.compiler.jvm;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javassist.bytecode.Opcode;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.flow.Op;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.jvm.Assembler.Label;
import trece.vm.compiler.jvm.MethodPlan.Method;
import trece.vm.core.process.RoutineOutcome;
import trece.vm.core.process.ThinkerSlot;
import trece.vm.host.Host;

/**
 * Generates one method from its ops. It emits control flow, and delegates the call protocol to {@link ProcessEmitter}.
 */
final class OpEmitter {
    private final MethodContext context;
    private final Assembler code;
    private final ExprEmitter expressions;
    private final ConditionEmitter conditions;
    private final ProcessEmitter processes;

    /** The end of each block of this method, by its label. */
    private final Map<Integer, Label> blockEnds = new HashMap<>();

    OpEmitter(MethodContext context) {
        this.context = context;
        code = context.code;
        expressions = new ExprEmitter(context);
        conditions = new ConditionEmitter(context, expressions);
        processes = new ProcessEmitter(context, expressions);
    }

    Assembler emitMethod() {
        switch (context.method.role()) {
            case CALL -> {
                processes.enter();
                emit(context.method.ops());
                processes.runAndLeave();
            }
            case CACHED_CALL -> {
                processes.enterCached();
                emit(context.method.ops());
                exit(RoutineOutcome.FELL_THROUGH);
            }
            case RUN, PART -> {
                processes.resume();
                emit(context.method.ops());
                exit(RoutineOutcome.FELL_THROUGH);
            }
        }
        return code;
    }

    private void emit(List<Op> ops) {
        for (Op op : ops) {
            emit(op);
        }
    }

    private void emit(Op op) {
        if (op instanceof Op.Line line) {
            line(line);
        } else if (op instanceof Op.Evaluate evaluate) {
            expressions.discard(evaluate.value());
        } else if (op instanceof Op.Spill spill) {
            processes.spill(spill.temp(), spill.value());
        } else if (op instanceof Op.If branch) {
            branch(branch);
        } else if (op instanceof Op.Block block) {
            block(block);
        } else if (op instanceof Op.ExitBlock exitBlock) {
            exitBlock(exitBlock.label());
        } else if (op instanceof Op.Loop loop) {
            loop(loop);
        } else if (op instanceof Op.Outlined part) {
            part(context.plan.partMethod(context.method.machine(), part));
        } else if (op instanceof Op.Return exit) {
            exit(exit.value());
        } else if (op instanceof Op.Clone clone) {
            Label original = processes.fork(clone.point());
            emit(clone.body());
            code.bind(original);
        } else if (op instanceof Op.Debug debug) {
            callHost("debug", debug.line());
        } else {
            processes.emit(op);
        }
    }

    private void line(Op.Line line) {
        code.line(line.line());
        if (line.statement() && context.mode == CodegenMode.TRACED) {
            callHost("trace", line.line());
        }
    }

    private void branch(Op.If branch) {
        Label thenTarget = jumpTarget(branch.then());
        Label otherwiseTarget = jumpTarget(branch.otherwise());
        if (thenTarget != null) {
            conditions.jumpIf(branch.condition(), true, thenTarget);
            emit(branch.otherwise());
        } else if (otherwiseTarget != null) {
            conditions.jumpIf(branch.condition(), false, otherwiseTarget);
            emit(branch.then());
        } else {
            Label otherwise = new Label();
            Label end = new Label();
            conditions.jumpIf(branch.condition(), false, otherwise);
            emit(branch.then());
            if (!branch.otherwise().isEmpty()) {
                code.jump(Opcode.GOTO, end);
            }
            code.bind(otherwise);
            emit(branch.otherwise());
            code.bind(end);
        }
    }

    /** The jump target if these ops only exit a block of this method, else null. */
    private @Nullable Label jumpTarget(List<Op> ops) {
        return ops.size() == 1 && ops.get(0) instanceof Op.ExitBlock exitBlock
                ? blockEnds.get(exitBlock.label())
                : null;
    }

    private void block(Op.Block block) {
        Label end = new Label();
        blockEnds.put(block.label(), end);
        emit(block.body());
        code.bind(end);
    }

    private void exitBlock(int label) {
        Label end = blockEnds.get(label);
        if (end != null) {
            code.jump(Opcode.GOTO, end);
        } else {
            exit(RoutineOutcome.JUMPED + label);
        }
    }

    private void loop(Op.Loop loop) {
        BulkLoop bulk = context.mode == CodegenMode.OPTIMISED ? BulkLoop.match(loop, context.addresses) : null;
        if (bulk != null) {
            new BulkLoopEmitter(context, expressions).emit(bulk);
        }
        Label top = new Label();
        code.bind(top);
        emit(loop.body());
        code.line(loop.line());
        context.push(RuntimeRef.WATCHDOG);
        context.call(RuntimeRef.WATCHDOG, "tick", "()V");
        code.jump(Opcode.GOTO, top);
    }

    /**
     * Calls a part and acts on its outcome: continues, jumps to the end of the block that it exited, or returns the
     * outcome.
     */
    private void part(Method part) {
        processes.callPart(part);
        code.addIstore(context.value);
        context.loadRegisters();
        for (int label : part.summary().exits()) {
            Label end = blockEnds.get(label);
            if (end != null) {
                code.addIload(context.value);
                code.addIconst(RoutineOutcome.JUMPED + label);
                code.jump(Opcode.IF_ICMPEQ, end);
            }
        }
        Label finished = new Label();
        code.addIload(context.value);
        code.jump(Opcode.IFEQ, finished);
        code.addIload(context.value);
        processes.returnOutcome();
        code.bind(finished);
    }

    private void exit(@Nullable Expr value) {
        if (value == null) {
            exit(RoutineOutcome.RETURNED_VOID);
        } else {
            context.pushThinker();
            expressions.push(value);
            code.call(ThinkerSlot.class, "setReturnValue", "(I)I");
            processes.returnOutcome();
        }
    }

    private void exit(int outcome) {
        code.addIconst(outcome);
        processes.returnOutcome();
    }

    /** The registers are reloaded afterwards, because a debugger may have changed any variable. */
    private void callHost(String method, int line) {
        context.push(RuntimeRef.HOST);
        code.addIconst(line);
        code.call(Host.class, method, "(I)V");
        context.loadRegisters();
    }
}
