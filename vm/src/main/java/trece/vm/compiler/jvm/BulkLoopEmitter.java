package trece.vm.compiler.jvm;

import javassist.bytecode.Opcode;
import trece.vm.compiler.ir.Operator;

/** Generates the call of {@link BulkOperations} that precedes a {@link BulkLoop}. */
final class BulkLoopEmitter {
    private final MethodContext context;
    private final Assembler code;
    private final ExprEmitter expressions;

    BulkLoopEmitter(MethodContext context, ExprEmitter expressions) {
        this.context = context;
        this.expressions = expressions;
        code = context.code;
    }

    /** Emits {@code counter += step * fill(passes, ...)}, or the same with {@code copy}. */
    void emit(BulkLoop loop) {
        context.push(RuntimeRef.BULK);
        pushPasses(loop);
        pushWalk(loop, loop.target());
        if (loop.source() == null) {
            expressions.push(loop.value());
            context.call(RuntimeRef.BULK, "fill", "(IIIIII)I");
        } else {
            pushWalk(loop, loop.source());
            context.call(RuntimeRef.BULK, "copy", "(IIIIIIIII)I");
        }
        expressions.push(loop.step());
        code.addOpcode(Opcode.IMUL);
        context.pushVariable(loop.counter());
        code.addOpcode(Opcode.IADD);
        code.addIstore(context.value);
        context.storeVariable(loop.counter());
    }

    private void pushPasses(BulkLoop loop) {
        Operator test = loop.test().operator();
        context.pushVariable(loop.counter());
        expressions.push(loop.test().right());
        expressions.push(loop.step());
        code.addIconst(test == Operator.LESS || test == Operator.LESS_OR_EQUAL ? 1 : -1);
        code.addIconst(test == Operator.LESS || test == Operator.GREATER ? 1 : 0);
        code.callStatic(BulkOperations.class.getName(), "passes", "(IIIIZ)I");
    }

    /** Pushes the first address, the stride, and the start and size of the table that the addresses may cover. */
    private void pushWalk(BulkLoop loop, BulkLoop.Walk walk) {
        expressions.push(walk.address());
        expressions.push(walk.slope());
        expressions.push(loop.step());
        code.addOpcode(Opcode.IMUL);
        int table = context.addresses.tableOf(walk.address());
        if (table == StaticAddresses.NONE) {
            code.addIconst(0);
            code.addIconst(0);
        } else {
            context.pushAddress(table);
            code.addIconst(StaticAddresses.cellsBefore(loop.variables(), table, context.plainCellsFrom(table)));
        }
    }
}
