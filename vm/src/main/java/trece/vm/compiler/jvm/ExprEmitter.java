package trece.vm.compiler.jvm;

import java.lang.invoke.MethodHandle;
import java.util.List;
import javassist.bytecode.Opcode;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.flow.Operands;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.jvm.MethodPlan.Method;
import trece.vm.process.Thinker;

/** Generates the code of expressions. None of it branches. */
final class ExprEmitter {
    private final Frame frame;
    private final Assembler code;
    private final PlaceEmitter places;

    ExprEmitter(Frame frame) {
        this.frame = frame;
        code = frame.code;
        places = new PlaceEmitter(frame);
    }

    /** Evaluates an expression for its effects. The operand stack is empty, so a store may branch to a fast path. */
    void discard(Expr e) {
        if (e instanceof Expr.Assign assign) {
            int variable = prepare(assign.place(), assign.operator(), assign.value());
            places.storeAsStatement(assign.place(), variable);
        } else if (e instanceof Expr.Step step) {
            int variable = prepare(step.place(), Operator.ADD, new Expr.Constant(step.delta()));
            places.storeAsStatement(step.place().unpadded(), variable);
        } else {
            push(e);
            code.addOpcode(Opcode.POP);
        }
    }

    void push(Expr e) {
        if (e instanceof Expr.Constant constant) {
            code.addIconst(constant.value());
        } else if (e instanceof Expr.Own own) {
            frame.pushOwnAddress(own.offset());
        } else if (e instanceof Expr.Temp temp) {
            temp(temp.index());
        } else if (e instanceof Expr.Load load) {
            load(load.place());
        } else if (e instanceof Expr.Binary binary) {
            push(binary.left());
            push(binary.right());
            operate(binary.operator(), binary.right());
        } else if (e instanceof Expr.Assign assign) {
            places.store(assign.place(), prepare(assign.place(), assign.operator(), assign.value()));
            code.addIload(frame.value);
        } else if (e instanceof Expr.Step step) {
            step(step);
        } else {
            call(e);
        }
    }

    /** Whether an expression can be left out: it changes nothing and raises no error. */
    boolean isInert(Expr e) {
        if (e instanceof Expr.Binary binary) {
            return (!binary.operator().divides() || isNonZeroConstant(binary.right()))
                    && isInert(binary.left())
                    && isInert(binary.right());
        } else if (e instanceof Expr.Load load) {
            return frame.variables.of(load.place()) != Variables.NONE;
        }
        return e instanceof Expr.Constant || e instanceof Expr.Own || e instanceof Expr.Temp;
    }

    private void temp(int index) {
        if (frame.method.role().isCall() && index < frame.method.parameters()) {
            code.addIload(index);
        } else {
            frame.pushThinker();
            code.addIconst(index);
            code.call(Thinker.class, "pending", "(I)I");
        }
    }

    private void load(Place place) {
        int variable = frame.variables.of(place);
        if (variable != Variables.NONE) {
            frame.pushVariable(variable);
        } else {
            places.beginLoad(place);
            pushAll(Operands.of(place));
            places.endLoad(place);
        }
    }

    /** Leaves an assignment's place and its result in the scratch locals, and returns the variable if it is one. */
    private int prepare(Place place, @Nullable Operator operator, Expr value) {
        int variable = frame.variables.of(place);
        if (variable == Variables.NONE) {
            pushAll(Operands.of(place));
        }
        push(value);
        places.cut(place);
        code.addIstore(frame.value);
        if (variable == Variables.NONE) {
            places.remember(place);
        }
        if (operator != null) {
            places.recall(place, variable);
            code.addIload(frame.value);
            operate(operator, place instanceof Place.Cell ? value : null);
            places.cut(place);
            code.addIstore(frame.value);
        }
        return variable;
    }

    /** The old value of a postfix step is the new one less the step, cut to the place's width. */
    private void step(Expr.Step step) {
        places.store(step.place().unpadded(), prepare(step.place(), Operator.ADD, new Expr.Constant(step.delta())));
        code.addIload(frame.value);
        if (step.postfix()) {
            code.addIconst(step.delta());
            code.addOpcode(Opcode.ISUB);
            places.cut(step.place());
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
            case EQUAL -> frame.callIntrinsic("equal", "(II)I");
            case NOT_EQUAL -> frame.callIntrinsic("notEqual", "(II)I");
            case LESS -> frame.callIntrinsic("less", "(II)I");
            case GREATER -> frame.callIntrinsic("greater", "(II)I");
            case AT_MOST -> frame.callIntrinsic("atMost", "(II)I");
            case AT_LEAST -> frame.callIntrinsic("atLeast", "(II)I");
        }
    }

    private void divide(int opcode, String checked, @Nullable Expr divisor) {
        if (isNonZeroConstant(divisor)) {
            code.addOpcode(opcode);
        } else {
            frame.push(Fixture.FAULTS);
            frame.callIntrinsic(checked, "(II" + Fixture.FAULTS.type().descriptorString() + ")I");
        }
    }

    private static boolean isNonZeroConstant(@Nullable Expr e) {
        return e instanceof Expr.Constant constant && constant.value() != 0;
    }

    private void call(Expr e) {
        int statementLine = code.line();
        if (e instanceof Expr.Call call) {
            Method callee = frame.plan.call(frame.method.flow(), call.routine());
            pushArguments(call.arguments(), call.line());
            code.callStatic(callee.owner(), callee.name(), callee.descriptor());
        } else if (e instanceof Expr.Invoke invoke) {
            frame.owner.pushReceiver(code, invoke.builtin());
            pushArguments(invoke.arguments(), invoke.line());
            java.lang.reflect.Method method = invoke.builtin().method();
            code.call(method.getDeclaringClass(), method.getName(), descriptor(invoke.arguments()));
        } else if (e instanceof Expr.External external) {
            frame.owner.pushHandle(code, external.function());
            pushArguments(external.arguments(), external.line());
            code.call(MethodHandle.class, "invokeExact", descriptor(external.arguments()));
        }
        code.line(statementLine);
        if (Registers.clobbers(e, frame.variables)) {
            frame.loadRegisters();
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
