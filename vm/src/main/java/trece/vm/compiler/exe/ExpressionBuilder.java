package trece.vm.compiler.exe;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import trece.vm.compiler.exe.Opcode.Kind;
import trece.vm.compiler.exe.StackValue.Base;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.ir.Place;
import trece.vm.compiler.source.CompileException;
import trece.vm.core.builtin.BuiltinDeclaration;
import trece.vm.core.hook.ExternalFunction;

/**
 * Executes one routine's instructions on a stack of expressions in the place of values. DIV's code never copies or
 * reorders a value, so each operation pops its operands' trees and pushes one tree, whose order of evaluation is that
 * of the instructions. The readers of prologues and bodies take the finished trees off the stack.
 */
final class ExpressionBuilder {
    /** Later passes recurse this deep. DIV's compiler takes expressions of at most 512 parts. */
    private static final int MAX_DEPTH = 1000;

    private final Executable executable;
    private final CallTargets targets;
    private final boolean strict;
    private final boolean div1;
    private final int recordCells;
    private final ArrayDeque<StackValue> stack = new ArrayDeque<>();

    /** The address of the current instruction, and the line of its statement in the disassembly. */
    private int address;

    private int line;

    /** The greatest depth among the values that the current instruction has popped. */
    private int operandDepth;

    /** Whether a {@code string_pad} is waiting for its store. */
    private boolean padsNextStore;

    ExpressionBuilder(Executable executable, CallTargets targets, boolean strict, int recordCells) {
        this.executable = executable;
        this.targets = targets;
        this.strict = strict;
        this.recordCells = recordCells;
        div1 = executable.header().isDiv1();
    }

    /**
     * Performs an instruction if it is part of an expression.
     *
     * @return false if it is not; the caller then pops its operands
     */
    boolean execute(Instruction instruction, int line) throws CompileException {
        this.line = line;
        address = instruction.address();
        operandDepth = 0;
        Opcode opcode = instruction.opcode();
        if (padsNextStore && opcode.kind() == Kind.DROP) {
            // A character parameter is padded with a dummy value on the stack, where an assignment has its right side.
            discardConstant();
            return true;
        } else if (padsNextStore && !storesByte(opcode)) {
            throw badCode("a string is padded, but no character is stored");
        }
        switch (opcode.kind()) {
            case PUSH -> push(StackValue.of(instruction.operand()));
            case ID -> push(new Expr.LocalAddress(0));
            case OWN -> push(popTerm().withBase(Base.OWN_RECORD));
            case LOAD -> push(new Expr.Load(popPlace(opcode)));
            case STORE -> store(opcode);
            case PREFIX, POSTFIX -> increment(opcode);
            case NEGATE -> binary(Operator.SUBTRACT, StackValue.of(0), popTerm());
            case NOT -> binary(Operator.XOR, popTerm(), StackValue.of(-1));
            case BINARY -> binary(Objects.requireNonNull(opcode.operator()));
            case CHECK_INDEX -> checkIndex(instruction.operand());
            case CHECK_ID -> checkId();
            case CHECK_POINTER -> push(strict ? operator("check_pointer", pop()) : pop());
            case STRING_COPY -> push(checkedOperator("copy", pop(2)));
            case STRING_APPEND -> push(checkedOperator("append", pop(2)));
            case STRING_DROP -> push(checkedOperator("drop", pop(2)));
            case STRING_JOIN -> push(checkedOperator("join", pop(2)));
            case STRING_SHORTEN -> push(operator("shortened", pop(2)));
            case STRING_LENGTH -> push(operator("length", pop()));
            case STRING_COMPARE -> compareStrings(Objects.requireNonNull(opcode.operator()));
            case STRING_PAD -> padsNextStore = true;
            case BUILTIN -> invoke(targets.builtin(instruction));
            case CALL -> call(targets.routine(instruction));
            case EXTERNAL -> call(targets.external(instruction));
            default -> {
                return false;
            }
        }
        return true;
    }

    boolean isEmpty() {
        return stack.isEmpty();
    }

    Expr pop() throws CompileException {
        return toExpr(popValue());
    }

    /** Pops the place that an opcode reads or writes: an address, and for a byte or a word an index above it. */
    Place popPlace(Opcode opcode) throws CompileException {
        if (opcode.width() == null) {
            return new Place.Cell(pop());
        }
        Place.Width width = padsNextStore ? Place.Width.CHARACTER : opcode.width();
        padsNextStore = false;
        Expr index = pop();
        return new Place.Packed(width, pop(), index);
    }

    /** Pops a value that nothing uses. Only a constant can be left out without losing a side effect. */
    void discardConstant() throws CompileException {
        if (!popValue().isConstant()) {
            throw badCode("a value is computed and never used");
        }
    }

    Expr operator(String name, Expr... arguments) {
        return new Expr.BuiltinCall(targets.operator(name), List.of(arguments), line);
    }

    /** A string operator that has a variant for {@code --strict}. */
    Expr checkedOperator(String name, Expr... arguments) {
        return operator(strict ? "checked_" + name : name, arguments);
    }

    /** Returns the exception that refuses the program for a fault in the current instruction. */
    CompileException badCode(String problem) {
        return executable.badCode(address, problem);
    }

    private static boolean storesByte(Opcode opcode) {
        return opcode.width() == Place.Width.BYTE && (opcode.kind() == Kind.STORE || opcode.kind() == Kind.PARAMETER);
    }

    private void store(Opcode opcode) throws CompileException {
        Expr value = pop();
        push(new Expr.Assign(popPlace(opcode), opcode.operator(), value));
    }

    private void increment(Opcode opcode) throws CompileException {
        int delta = opcode.operator() == Operator.ADD ? 1 : -1;
        push(new Expr.IncDec(popPlace(opcode), delta, opcode.kind() == Kind.POSTFIX));
    }

    private void binary(Operator operator) throws CompileException {
        StackValue right = popTerm();
        StackValue left = popValue();
        if (operator == Operator.ADD) {
            push(left.plus(right));
        } else {
            binary(operator, left, right);
        }
    }

    /** Folds constants, but leaves a division by zero to fail when it runs. */
    private void binary(Operator operator, StackValue left, StackValue right) throws CompileException {
        if (left.isConstant() && right.isConstant() && !(operator.isDivision() && right.constant() == 0)) {
            push(StackValue.of(operator.apply(left.constant(), right.constant())));
        } else {
            push(new Expr.Binary(operator, toExpr(left), toExpr(right)));
        }
    }

    private void compareStrings(Operator comparison) throws CompileException {
        push(new Expr.Binary(comparison, operator("compare", pop(2)), new Expr.Constant(0)));
    }

    /** Only an index that is known to be in bounds may become part of its table's constant address. */
    private void checkIndex(int bound) throws CompileException {
        StackValue index = popValue();
        if (index.isConstant() && index.constant() >= 0 && index.constant() <= bound) {
            push(index);
        } else {
            push(strict ? operator("check_index", toExpr(index), new Expr.Constant(bound)) : toExpr(index));
        }
    }

    private void checkId() throws CompileException {
        Expr id = pop();
        if (id instanceof Expr.LocalAddress own && own.offset() == 0) {
            push(StackValue.of(0).withBase(Base.OWN_RECORD));
        } else {
            Expr checked = strict ? operator("check_id", id) : id;
            push(StackValue.of(checked, operandDepth + 1).withBase(Base.OTHER_RECORD));
        }
    }

    private void invoke(BuiltinDeclaration builtin) throws CompileException {
        Expr[] arguments = new Expr[builtin.arity()];
        for (int i = arguments.length - 1; i >= 0; i--) {
            boolean isOffset = div1 && BuiltinNumbers.argument(builtin.name(), i) == BuiltinNumbers.Argument.STRING;
            arguments[i] = isOffset
                    ? toExpr(popTerm().plus(StackValue.of(executable.header().textStart())))
                    : pop();
        }
        List<Expr> list = Arrays.asList(arguments);
        if (builtin.name().equals("qsort")) {
            // Compiled code passes the size of a record before their number. Both are constants.
            Collections.swap(list, 1, 2);
        }
        push(new Expr.BuiltinCall(builtin, List.copyOf(list), line));
    }

    private void call(RoutineCode routine) throws CompileException {
        push(new Expr.Call(routine.index(), List.of(pop(routine.arity())), line));
    }

    private void call(ExternalFunction function) throws CompileException {
        push(new Expr.ExternalCall(function, List.of(pop(function.arity())), line));
    }

    private void push(Expr computed) throws CompileException {
        push(StackValue.of(computed, operandDepth + 1));
    }

    private void push(StackValue value) throws CompileException {
        if (value.depth() > MAX_DEPTH) {
            throw badCode("an expression nests more than " + MAX_DEPTH + " deep");
        }
        stack.push(value);
    }

    /** Pops several values, and returns the deepest first. */
    private Expr[] pop(int count) throws CompileException {
        Expr[] values = new Expr[count];
        for (int i = count - 1; i >= 0; i--) {
            values[i] = pop();
        }
        return values;
    }

    /** Pops a value as one that can be added to another: an address in a record is completed first. */
    private StackValue popTerm() throws CompileException {
        StackValue value = popValue();
        return value.isInRecord() ? StackValue.of(toExpr(value), operandDepth) : value;
    }

    private StackValue popValue() throws CompileException {
        StackValue value = stack.poll();
        if (value == null) {
            throw badCode("an instruction takes more values than the stack holds");
        }
        // Completing a sum can add two levels.
        operandDepth = Math.max(operandDepth, value.depth() + (value.constant() == 0 && !value.isInRecord() ? 0 : 2));
        return value;
    }

    private Expr toExpr(StackValue value) {
        return value.toExpr(div1, recordCells);
    }
}
