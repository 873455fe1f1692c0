package trece.vm.compiler.jvm;

import java.lang.invoke.MethodHandle;
import java.util.List;
import javassist.bytecode.Opcode;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.flow.ExprChildren;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.jvm.MethodPlan.Method;
import trece.vm.core.process.ThinkerSlot;

/** Generates the bytecode of expressions. It never branches while the operand stack holds a value. */
final class ExprEmitter {
    private final MethodContext context;
    private final Assembler code;
    private final PlaceEmitter places;

    /** How many of the first temporaries are the JVM method's parameters, as they are in a call's prologue. */
    private int arguments;

    ExprEmitter(MethodContext context) {
        this.context = context;
        code = context.code;
        places = new PlaceEmitter(context);
        arguments = context.method.role().isCall() ? context.method.parameters() : 0;
    }

    /** Ends the prologue: from here on, all temporaries are in the thinker slot. */
    void releaseArguments() {
        arguments = 0;
    }

    /** Evaluates an expression for its effects. The operand stack is empty, so a store may branch to a fast path. */
    void discard(Expr e) {
        if (e instanceof Expr.Assign assign) {
            int variable = prepareStore(assign.place(), assign.operator(), assign.value());
            places.storeAsStatement(assign.place(), variable);
        } else if (e instanceof Expr.IncDec incDec) {
            int variable = prepareStore(incDec.place(), Operator.ADD, new Expr.Constant(incDec.delta()));
            places.storeAsStatement(incDec.place().unpadded(), variable);
        } else {
            push(e);
            code.addOpcode(Opcode.POP);
        }
    }

    void push(Expr e) {
        if (e instanceof Expr.Constant constant) {
            code.addIconst(constant.value());
        } else if (e instanceof Expr.LocalAddress own) {
            context.pushOwnAddress(own.offset());
        } else if (e instanceof Expr.Temp temp) {
            temp(temp.index());
        } else if (e instanceof Expr.Load load) {
            load(load.place());
        } else if (e instanceof Expr.Binary binary) {
            push(binary.left());
            push(binary.right());
            operate(binary.operator(), binary.right());
        } else if (e instanceof Expr.Assign assign) {
            places.store(assign.place(), prepareStore(assign.place(), assign.operator(), assign.value()));
            code.addIload(context.value);
        } else if (e instanceof Expr.IncDec incDec) {
            incDec(incDec);
        } else {
            call(e);
        }
    }

    /** Whether an expression has no side effect and cannot raise an error. */
    boolean isPure(Expr e) {
        if (e instanceof Expr.Binary binary) {
            return (!binary.operator().isDivision() || isNonZeroConstant(binary.right()))
                    && isPure(binary.left())
                    && isPure(binary.right());
        } else if (e instanceof Expr.Load load) {
            return context.addresses.of(load.place()) != StaticAddresses.NONE;
        }
        return e instanceof Expr.Constant || e instanceof Expr.LocalAddress || e instanceof Expr.Temp;
    }

    private void temp(int index) {
        if (index < arguments) {
            code.addIload(index);
        } else {
            context.pushThinker();
            code.addIconst(index);
            code.call(ThinkerSlot.class, "pending", "(I)I");
        }
    }

    private void load(Place place) {
        int variable = context.addresses.of(place);
        if (variable != StaticAddresses.NONE) {
            context.pushVariable(variable);
        } else {
            places.beginLoad(place);
            pushAll(ExprChildren.of(place));
            places.endLoad(place);
        }
    }

    /**
     * Evaluates an assignment's address and result into the scratch locals. Returns the place's {@link StaticAddresses}
     * code, which is NONE for a computed address.
     */
    private int prepareStore(Place place, @Nullable Operator operator, Expr value) {
        int variable = context.addresses.of(place);
        if (variable == StaticAddresses.NONE) {
            pushAll(ExprChildren.of(place));
        }
        push(value);
        places.truncate(place);
        code.addIstore(context.value);
        if (variable == StaticAddresses.NONE) {
            places.saveAddress(place);
        }
        if (operator != null) {
            places.reload(place, variable);
            code.addIload(context.value);
            operate(operator, place instanceof Place.Cell ? value : null);
            places.truncate(place);
            code.addIstore(context.value);
        }
        return variable;
    }

    /** The result of a postfix operator is recomputed from the new value, and truncated to the width of the place. */
    private void incDec(Expr.IncDec incDec) {
        places.store(
                incDec.place().unpadded(),
                prepareStore(incDec.place(), Operator.ADD, new Expr.Constant(incDec.delta())));
        code.addIload(context.value);
        if (incDec.postfix()) {
            code.addIconst(incDec.delta());
            code.addOpcode(Opcode.ISUB);
            places.truncate(incDec.place());
        }
    }

    private void operate(Operator operator, @Nullable Expr right) {
        switch (operator) {
            case ADD -> code.addOpcode(Opcode.IADD);
            case SUBTRACT -> code.addOpcode(Opcode.ISUB);
            case MULTIPLY -> code.addOpcode(Opcode.IMUL);
            case DIVIDE -> divide(Opcode.IDIV, "divide", right);
            case REMAINDER -> divide(Opcode.IREM, "remainder", right);
            case AND -> code.addOpcode(Opcode.IAND);
            case OR -> code.addOpcode(Opcode.IOR);
            case XOR -> code.addOpcode(Opcode.IXOR);
            case SHIFT_LEFT -> code.addOpcode(Opcode.ISHL);
            case SHIFT_RIGHT -> code.addOpcode(Opcode.ISHR);
            case EQUAL -> context.callIntrinsic("equal", "(II)I");
            case NOT_EQUAL -> context.callIntrinsic("notEqual", "(II)I");
            case LESS -> context.callIntrinsic("less", "(II)I");
            case GREATER -> context.callIntrinsic("greater", "(II)I");
            case LESS_OR_EQUAL -> context.callIntrinsic("lessOrEqual", "(II)I");
            case GREATER_OR_EQUAL -> context.callIntrinsic("greaterOrEqual", "(II)I");
        }
    }

    private void divide(int opcode, String checked, @Nullable Expr divisor) {
        if (isNonZeroConstant(divisor)) {
            code.addOpcode(opcode);
        } else {
            context.push(RuntimeRef.FAULTS);
            context.callIntrinsic(checked, "(II" + RuntimeRef.FAULTS.type().descriptorString() + ")I");
        }
    }

    private static boolean isNonZeroConstant(@Nullable Expr e) {
        return e instanceof Expr.Constant constant && constant.value() != 0;
    }

    private void call(Expr e) {
        int statementLine = code.line();
        if (e instanceof Expr.Call call) {
            Method callee = context.plan.callMethod(context.method.machine(), call.routine());
            pushArguments(call.arguments(), call.line());
            if (callee.role() == MethodPlan.Role.CACHED_CALL) {
                context.pushThinker();
            }
            code.callStatic(callee.owner(), callee.name(), callee.descriptor());
        } else if (e instanceof Expr.BuiltinCall builtinCall) {
            context.owner.pushReceiver(code, builtinCall.builtin());
            pushArguments(builtinCall.arguments(), builtinCall.line());
            java.lang.reflect.Method method = builtinCall.builtin().method();
            code.call(method.getDeclaringClass(), method.getName(), descriptor(builtinCall.arguments()));
        } else if (e instanceof Expr.ExternalCall external) {
            context.owner.pushHandle(code, external.function());
            pushArguments(external.arguments(), external.line());
            code.call(MethodHandle.class, "invokeExact", descriptor(external.arguments()));
        }
        code.line(statementLine);
        if (RegisterCache.clobbers(e, context.addresses)) {
            context.loadRegisters();
        }
    }

    private void pushArguments(List<Expr> arguments, int line) {
        pushAll(arguments);
        code.line(line);
    }

    private void pushAll(List<Expr> expressions) {
        for (Expr e : expressions) {
            push(e);
        }
    }

    private static String descriptor(List<Expr> arguments) {
        return "(" + "I".repeat(arguments.size()) + ")I";
    }
}
