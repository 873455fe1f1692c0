package trece.loader.x86.emit;

import javassist.bytecode.Opcode;
import trece.loader.x86.ir.Helper;
import trece.loader.x86.ir.IntTest;
import trece.loader.x86.ir.IrValue;
import trece.loader.x86.ir.Slot;
import trece.loader.x86.ir.Values;

/** Writes the code that pushes a {@link IrValue}, or jumps on a test. */
final class ValueEmitter {
    private final FunctionClass owner;
    private final MethodCode code;
    private final LocalVariables locals;

    ValueEmitter(FunctionClass owner, MethodCode code, LocalVariables locals) {
        this.owner = owner;
        this.code = code;
        this.locals = locals;
    }

    void push(IrValue value) {
        if (value instanceof Slot slot) {
            locals.load(slot);
        } else if (value instanceof IrValue.IntConstant constant) {
            code.addIconst(constant.value());
        } else if (value instanceof IrValue.DoubleConstant constant) {
            code.addDconst(constant.value());
        } else if (value instanceof IrValue.Applied applied) {
            push(applied.left());
            if (applied.right() != null) {
                push(applied.right());
            }
            code.addOpcode(applied.operation().opcode());
        } else if (value instanceof IrValue.Computed computed) {
            pushReceiver(computed.helper());
            for (IrValue argument : computed.arguments()) {
                push(argument);
            }
            invoke(computed.helper());
        } else {
            choose((IrValue.Choice) value);
        }
    }

    /** Pushes the object that a helper is called on, unless it is static. */
    void pushReceiver(Helper helper) {
        if (!helper.isStatic()) {
            owner.pushConstant(code, helper.owner());
        }
    }

    void invoke(Helper helper) {
        if (helper.isStatic()) {
            code.addInvokestatic(helper.owner().getName(), helper.name(), helper.descriptor());
        } else {
            code.addInvokevirtual(helper.owner().getName(), helper.name(), helper.descriptor());
        }
    }

    void jumpIf(IntTest test, MethodCode.Label target) {
        int withZero = switch (test.relation()) {
            case EQUAL -> Opcode.IFEQ;
            case NOT_EQUAL -> Opcode.IFNE;
            case LESS -> Opcode.IFLT;
            case NOT_LESS -> Opcode.IFGE;
            case GREATER -> Opcode.IFGT;
            case NOT_GREATER -> Opcode.IFLE;
        };
        push(test.left());
        if (Values.isConstant(test.right(), 0)) {
            code.jump(withZero, target);
        } else {
            push(test.right());
            code.jump(withZero + Opcode.IF_ICMPEQ - Opcode.IFEQ, target);
        }
    }

    private void choose(IrValue.Choice choice) {
        MethodCode.Label then = new MethodCode.Label();
        MethodCode.Label done = new MethodCode.Label();
        jumpIf(choice.test(), then);
        push(choice.otherwise());
        code.jump(Opcode.GOTO, done);
        code.place(then);
        push(choice.then());
        code.place(done);
    }
}
