package trece.loader.x86.ir;

import java.util.BitSet;

/** A signed comparison of two ints. */
public record IntTest(IrValue left, Relation relation, IrValue right) {
    public enum Relation {
        EQUAL,
        NOT_EQUAL,
        LESS,
        NOT_LESS,
        GREATER,
        NOT_GREATER;

        Relation negated() {
            return switch (this) {
                case EQUAL -> NOT_EQUAL;
                case NOT_EQUAL -> EQUAL;
                case LESS -> NOT_LESS;
                case NOT_LESS -> LESS;
                case GREATER -> NOT_GREATER;
                case NOT_GREATER -> GREATER;
            };
        }
    }

    public IntTest negated() {
        return new IntTest(left, relation.negated(), right);
    }

    public void addUses(BitSet slots) {
        left.addUses(slots);
        right.addUses(slots);
    }

    public int weight() {
        return 3 + left.weight() + right.weight();
    }
}
