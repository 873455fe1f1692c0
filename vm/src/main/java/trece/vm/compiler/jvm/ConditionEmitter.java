package trece.vm.compiler.jvm;

import javassist.bytecode.Opcode;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.jvm.Assembler.Label;

/** Generates conditional branches. In DIV a value is true if its lowest bit is set. */
final class ConditionEmitter {
    private final Assembler code;
    private final ExprEmitter expressions;
    private final boolean optimises;

    ConditionEmitter(MethodContext context, ExprEmitter expressions) {
        this.code = context.code;
        this.expressions = expressions;
        optimises = context.mode == CodegenMode.OPTIMISED;
    }

    /** Jumps if the condition evaluates to {@code sense}, and otherwise falls through. */
    void jumpIf(Expr condition, boolean sense, Label target) {
        if (!(optimises && condition instanceof Expr.Binary binary && jumpDirectly(binary, sense, target))) {
            expressions.push(condition);
            code.addIconst(1);
            code.addOpcode(Opcode.IAND);
            code.jump(sense ? Opcode.IFNE : Opcode.IFEQ, target);
        }
    }

    private boolean jumpDirectly(Expr.Binary condition, boolean sense, Label target) {
        Operator operator = condition.operator();
        if (operator.isComparison()) {
            expressions.push(condition.left());
            expressions.push(condition.right());
            code.jump(branchOn(operator, sense), target);
        } else if (operator == Operator.XOR && condition.right() instanceof Expr.Constant mask) {
            jumpIf(condition.left(), sense ^ ((mask.value() & 1) != 0), target);
        } else if ((operator == Operator.AND || operator == Operator.OR) && expressions.isPure(condition.right())) {
            shortCircuit(condition, operator == Operator.OR, sense, target);
        } else {
            return false;
        }
        return true;
    }

    /** DIV always evaluates both operands, but skipping a pure right operand is unobservable. */
    private void shortCircuit(Expr.Binary condition, boolean decisive, boolean sense, Label target) {
        Label decided = new Label();
        jumpIf(condition.left(), decisive, decisive == sense ? target : decided);
        jumpIf(condition.right(), sense, target);
        code.bind(decided);
    }

    private static int branchOn(Operator comparison, boolean sense) {
        return switch (comparison) {
            case EQUAL -> sense ? Opcode.IF_ICMPEQ : Opcode.IF_ICMPNE;
            case NOT_EQUAL -> sense ? Opcode.IF_ICMPNE : Opcode.IF_ICMPEQ;
            case LESS -> sense ? Opcode.IF_ICMPLT : Opcode.IF_ICMPGE;
            case GREATER -> sense ? Opcode.IF_ICMPGT : Opcode.IF_ICMPLE;
            case LESS_OR_EQUAL -> sense ? Opcode.IF_ICMPLE : Opcode.IF_ICMPGT;
            case GREATER_OR_EQUAL -> sense ? Opcode.IF_ICMPGE : Opcode.IF_ICMPLT;
            default -> throw new IllegalArgumentException(comparison + " is not a comparison");
        };
    }
}
