package trece.loader.x86.lift;

import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import trece.loader.x86.cpu.X87;
import trece.loader.x86.cpu.X87Math;
import trece.loader.x86.decode.Mnemonic;
import trece.loader.x86.decode.X86Instruction;
import trece.loader.x86.ir.Helper;
import trece.loader.x86.ir.IrValue;
import trece.loader.x86.ir.Primitive;

/** The floating-point instructions. */
final class X87Semantics extends Semantics {
    private static final Helper SET_CONDITION_CODES = Helper.of(X87.class, "setConditionCodes");
    private static final Helper MARK_COMPLETE = Helper.of(X87.class, "markComplete");
    private static final Helper CONTROL_WORD = Helper.of(X87.class, "controlWord");
    private static final Helper SET_CONTROL_WORD = Helper.of(X87.class, "setControlWord");
    private static final Helper INITIALISE = Helper.of(X87.class, "initialise");
    private static final Helper COMPARE = Helper.of(X87Math.class, "compare");
    private static final Helper CLASSIFY = Helper.of(X87Math.class, "classify");
    private static final Helper QUOTIENT_CODES = Helper.of(X87Math.class, "quotientCodes");
    private static final Helper SCALE = Helper.of(X87Math.class, "scale");
    private static final Helper POWER_OF_TWO_LESS_ONE = Helper.of(X87Math.class, "powerOfTwoLessOne");
    private static final Helper LOG_2 = Helper.of(X87Math.class, "log2");
    private static final Helper ABS = strictMath("abs"), SQRT = strictMath("sqrt");
    private static final Helper SIN = strictMath("sin"), COS = strictMath("cos"), TAN = strictMath("tan");
    private static final Helper ATAN_2 =
            Helper.ofStatic(StrictMath.class, "atan2", double.class, double.class, double.class);

    private static final Map<Mnemonic, Double> CONSTANTS = Map.of(
            Mnemonic.FLDZ, 0.0,
            Mnemonic.FLD1, 1.0,
            Mnemonic.FLDPI, Math.PI,
            Mnemonic.FLDL2T, 3.321928094887362,
            Mnemonic.FLDL2E, 1.4426950408889634,
            Mnemonic.FLDLG2, 0.3010299956639812,
            Mnemonic.FLDLN2, X87Math.LN_2);

    private final X87Stack stack;
    private final X87Operands reals;

    X87Semantics(Parts parts, X87Stack stack) {
        super(parts);
        this.stack = stack;
        reals = new X87Operands(block, operands, stack);
        CONSTANTS.forEach((mnemonic, value) -> define(mnemonic, in -> stack.push(new IrValue.DoubleConstant(value))));
        define(Mnemonic.FLD, in -> stack.push(reals.read(in.first())));
        defineWithPop(Mnemonic.FST, Mnemonic.FSTP, in -> reals.write(in.first(), stack.get(0)));
        define(Mnemonic.FXCH, this::exchange);

        defineWithPop(Mnemonic.FADD, Mnemonic.FADDP, arithmetic(Primitive.DADD, false));
        defineWithPop(Mnemonic.FMUL, Mnemonic.FMULP, arithmetic(Primitive.DMUL, false));
        defineWithPop(Mnemonic.FSUB, Mnemonic.FSUBP, arithmetic(Primitive.DSUB, false));
        defineWithPop(Mnemonic.FSUBR, Mnemonic.FSUBRP, arithmetic(Primitive.DSUB, true));
        defineWithPop(Mnemonic.FDIV, Mnemonic.FDIVP, arithmetic(Primitive.DDIV, false));
        defineWithPop(Mnemonic.FDIVR, Mnemonic.FDIVRP, arithmetic(Primitive.DDIV, true));

        defineWithPop(Mnemonic.FCOM, Mnemonic.FCOMP, in -> compareWith(reals.read(in.first())));
        define(Mnemonic.FCOMPP, in -> compareAndPopBoth());
        define(Mnemonic.FTST, in -> compareWith(new IrValue.DoubleConstant(0)));
        define(Mnemonic.FXAM, in -> block.run(SET_CONDITION_CODES, CLASSIFY.apply(stack.get(0))));

        define(Mnemonic.FCHS, in -> stack.set(0, Primitive.DNEG.of(stack.get(0))));
        define(Mnemonic.FABS, onTop(ABS));
        define(Mnemonic.FSQRT, onTop(SQRT));
        define(Mnemonic.F2XM1, onTop(POWER_OF_TWO_LESS_ONE));
        define(Mnemonic.FRNDINT, in -> stack.set(0, reals.round(stack.get(0))));
        define(Mnemonic.FSCALE, in -> stack.set(0, SCALE.apply(stack.get(0), stack.get(1))));
        define(Mnemonic.FPREM, in -> remainder());
        define(Mnemonic.FSIN, in -> trigonometric(SIN, null));
        define(Mnemonic.FCOS, in -> trigonometric(COS, null));
        define(Mnemonic.FSINCOS, in -> trigonometric(SIN, COS.apply(stack.get(0))));
        define(Mnemonic.FPTAN, in -> trigonometric(TAN, new IrValue.DoubleConstant(1)));
        define(Mnemonic.FPATAN, in -> replaceTwo(ATAN_2.apply(stack.get(1), stack.get(0))));
        define(Mnemonic.FYL2X, in -> replaceTwo(Primitive.DMUL.of(stack.get(1), LOG_2.apply(stack.get(0)))));

        define(Mnemonic.FLDCW, in -> block.run(SET_CONTROL_WORD, operands.unsigned(in.first())));
        define(Mnemonic.FNSTCW, in -> operands.write(in.first(), block.invoke(CONTROL_WORD)));
        define(Mnemonic.FNSTSW, in -> operands.write(in.first(), stack.statusWord()));
        define(Mnemonic.FNINIT, in -> initialise());
    }

    /** Defines an instruction, and its twin that pops afterwards. */
    private void defineWithPop(Mnemonic plain, Mnemonic popping, Consumer<X86Instruction> meaning) {
        define(plain, meaning);
        define(popping, meaning.andThen(in -> stack.pop()));
    }

    private Consumer<X86Instruction> arithmetic(Primitive operation, boolean isReversed) {
        return in -> {
            IrValue first = reals.read(in.first());
            IrValue second = reals.read(in.second());
            reals.write(in.first(), isReversed ? operation.of(second, first) : operation.of(first, second));
        };
    }

    private Consumer<X86Instruction> onTop(Helper function) {
        return in -> stack.set(0, function.apply(stack.get(0)));
    }

    private void exchange(X86Instruction in) {
        IrValue top = stack.get(0);
        stack.set(0, reals.read(in.first()));
        reals.write(in.first(), top);
    }

    private void compareWith(IrValue other) {
        block.run(SET_CONDITION_CODES, COMPARE.apply(stack.get(0), other));
    }

    private void compareAndPopBoth() {
        compareWith(stack.get(1));
        stack.pop();
        stack.pop();
    }

    private void remainder() {
        block.run(SET_CONDITION_CODES, QUOTIENT_CODES.apply(stack.get(0), stack.get(1)));
        stack.set(0, Primitive.DREM.of(stack.get(0), stack.get(1)));
    }

    private void trigonometric(Helper function, @Nullable IrValue pushedAfter) {
        stack.set(0, function.apply(stack.get(0)));
        if (pushedAfter != null) {
            stack.push(pushedAfter);
        }
        block.run(MARK_COMPLETE);
    }

    private void replaceTwo(IrValue result) {
        stack.pop();
        stack.set(0, result);
    }

    private void initialise() {
        stack.writeBack();
        block.run(INITIALISE);
    }

    private static Helper strictMath(String function) {
        return Helper.ofStatic(StrictMath.class, function, double.class, double.class);
    }
}
