package trece.vm.compiler.exe;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.exe.FlatStatement.Kind;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.source.CompileException;

/**
 * Turns the body of a routine into statements with gotos, and verifies its use of the stack. Unreachable code is left
 * out, since DIV's compiler does not balance the stack there.
 *
 * <p>The stack is empty between statements, with one exception: the value of a SWITCH stays on it while the labels are
 * tested, and each arm starts by dropping it. That value is taken off the symbolic stack at its first test, and {@link
 * #inSwitchTests} stands for it until the drop.
 */
final class BodyReader {
    private static final Expr SWITCH_VALUE = new Expr.Temp(0);

    /** What the stack holds on arrival at an instruction. It must be the same by every path. */
    private enum StackState {
        EMPTY,
        SWITCH_VALUE,
        OPERANDS
    }

    private final Executable executable;
    private final List<Instruction> code;
    private final ExpressionBuilder expressions;
    private final int firstLine;
    private final Map<Integer, Integer> indexByAddress = new HashMap<>();
    private final @Nullable StackState[] stateBefore;
    private final List<FlatStatement> statements = new ArrayList<>();
    private boolean inSwitchTests;
    private int statementAddress;

    private BodyReader(Executable executable, List<Instruction> code, ExpressionBuilder expressions, int firstLine) {
        this.executable = executable;
        this.code = code;
        this.expressions = expressions;
        this.firstLine = firstLine;
        stateBefore = new StackState[code.size()];
        for (int index = 0; index < code.size(); index++) {
            indexByAddress.putIfAbsent(code.get(index).address(), index);
        }
    }

    /** Returns the statements in order of address, with lines that count up from {@code firstLine}. */
    static List<FlatStatement> read(
            Executable executable, RoutineCode routine, ExpressionBuilder expressions, int firstLine)
            throws CompileException {
        return new BodyReader(executable, routine.body(), expressions, firstLine).read();
    }

    private List<FlatStatement> read() throws CompileException {
        BitSet reachable = findReachable();
        int[] statementAt = new int[code.size()];
        boolean fallsIn = true;
        for (int index = 0; index >= 0; index = reachable.nextSetBit(index + 1)) {
            Instruction instruction = code.get(index);
            if (!fallsIn) {
                // The steps of a FOR are reached only from further on, and a backward jump has an empty stack.
                inSwitchTests = stateBefore[index] == StackState.SWITCH_VALUE;
            }
            arriveAt(index);
            statementAt[index] = statements.size();
            if (expressions.isEmpty()) {
                statementAddress = instruction.address();
            }
            if (!expressions.execute(instruction, firstLine + statements.size())) {
                endStatement(instruction);
            }
            fallsIn = instruction.kind().fallsThrough();
        }
        // Until now a target was the index of an instruction.
        for (int i = 0; i < statements.size(); i++) {
            FlatStatement statement = statements.get(i);
            if (statement.target() != FlatStatement.NO_TARGET) {
                statements.set(i, statement.withTarget(statementAt[statement.target()]));
            }
        }
        return statements;
    }

    private BitSet findReachable() throws CompileException {
        for (Instruction instruction : code) {
            if (instruction.kind().jumps()) {
                targetOf(instruction);
            }
        }
        BitSet reachable = new BitSet();
        ArrayDeque<Integer> work = new ArrayDeque<>(List.of(0));
        while (!work.isEmpty()) {
            // The last instruction is a return, so this cannot run off the end.
            for (int index = work.remove(); !reachable.get(index); index++) {
                reachable.set(index);
                Instruction instruction = code.get(index);
                if (instruction.kind().jumps()) {
                    work.add(targetOf(instruction));
                }
                if (!instruction.kind().fallsThrough()) {
                    break;
                }
            }
        }
        return reachable;
    }

    private int targetOf(Instruction jump) throws CompileException {
        Integer index = indexByAddress.get(jump.operand());
        if (index == null) {
            throw executable.badCode(
                    jump.address(), "it jumps to " + jump.operand() + ", which is no instruction of this routine");
        }
        return index;
    }

    private void arriveAt(int index) throws CompileException {
        StackState state = !expressions.isEmpty()
                ? StackState.OPERANDS
                : inSwitchTests ? StackState.SWITCH_VALUE : StackState.EMPTY;
        if (stateBefore[index] != null && stateBefore[index] != state) {
            throw executable.badCode(code.get(index).address(), "the depth of the stack depends on the path taken");
        }
        stateBefore[index] = state;
    }

    private void endStatement(Instruction instruction) throws CompileException {
        switch (instruction.kind()) {
            case DROP -> drop();
            case JUMP -> addJump(Kind.GOTO, null, instruction);
            case UNLESS -> addJump(Kind.GOTO, expressions.pop(), instruction);
            case CASE, CASE_RANGE -> testLabel(instruction);
            case CLONE -> addJump(Kind.CLONE, null, instruction);
            case FRAME -> add(Kind.FRAME, null);
            case FRAME_PERCENT -> add(Kind.FRAME, expressions.pop());
            case RETURN -> add(Kind.RETURN, null);
            case RETURN_VALUE -> add(Kind.RETURN, expressions.pop());
            case DEBUG -> add(Kind.DEBUG, null);
            default -> throw new IllegalStateException(instruction.kind() + " belongs to the prologue");
        }
        boolean keepsSwitchValue = instruction.kind() == Opcode.Kind.JUMP
                || instruction.kind() == Opcode.Kind.CASE
                || instruction.kind() == Opcode.Kind.CASE_RANGE;
        if (!expressions.isEmpty() || (inSwitchTests && !keepsSwitchValue)) {
            throw expressions.badCode("a statement ends with a value left on the stack");
        }
    }

    private void drop() throws CompileException {
        if (inSwitchTests && expressions.isEmpty()) {
            inSwitchTests = false;
        } else {
            add(Kind.EVALUATE, expressions.pop());
        }
    }

    private void testLabel(Instruction test) throws CompileException {
        Expr last = expressions.pop();
        Expr matches = test.kind() == Opcode.Kind.CASE
                ? new Expr.Binary(Operator.EQUAL, SWITCH_VALUE, last)
                : new Expr.Binary(
                        Operator.AND,
                        new Expr.Binary(Operator.GREATER_OR_EQUAL, SWITCH_VALUE, expressions.pop()),
                        new Expr.Binary(Operator.LESS_OR_EQUAL, SWITCH_VALUE, last));
        if (!inSwitchTests) {
            add(Kind.SWITCH, expressions.pop());
            inSwitchTests = true;
            statementAddress = test.address();
        }
        addJump(Kind.GOTO, matches, test);
    }

    private void addJump(Kind kind, @Nullable Expr value, Instruction jump) throws CompileException {
        if (jump.operand() <= jump.address() && (inSwitchTests || kind == Kind.CLONE)) {
            throw expressions.badCode("only jump and unless may go backwards, and only with an empty stack");
        }
        int target = targetOf(jump);
        if (expressions.isEmpty()) {
            arriveAt(target);
        }
        statements.add(new FlatStatement(kind, statementAddress, firstLine + statements.size(), value, target));
    }

    private void add(Kind kind, @Nullable Expr value) {
        int line = firstLine + statements.size();
        statements.add(new FlatStatement(kind, statementAddress, line, value, FlatStatement.NO_TARGET));
    }
}
