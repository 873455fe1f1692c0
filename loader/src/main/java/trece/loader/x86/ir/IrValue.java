package trece.loader.x86.ir;

import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An expression without effects, which cannot fail. */
public sealed interface IrValue
        permits Slot, IrValue.IntConstant, IrValue.DoubleConstant, IrValue.Applied, IrValue.Computed, IrValue.Choice {
    ValueType type();

    /** Adds the numbers of the slots that it reads. */
    default void addUses(BitSet slots) {}

    /** About how many bytes of JVM code it takes. */
    default int weight() {
        return 3;
    }

    record IntConstant(int value) implements IrValue {
        @Override
        public ValueType type() {
            return ValueType.INT;
        }
    }

    record DoubleConstant(double value) implements IrValue {
        @Override
        public ValueType type() {
            return ValueType.DOUBLE;
        }
    }

    /** One JVM instruction on one or two operands. */
    record Applied(
            Primitive operation, IrValue left, @Nullable IrValue right) implements IrValue {
        @Override
        public ValueType type() {
            return operation.result();
        }

        @Override
        public void addUses(BitSet slots) {
            left.addUses(slots);
            if (right != null) {
                right.addUses(slots);
            }
        }

        @Override
        public int weight() {
            return 1 + left.weight() + (right == null ? 0 : right.weight());
        }
    }

    /** The result of a helper. Only a {@link MicroOp.Invoke} may hold one that has effects or reads state. */
    record Computed(Helper helper, List<IrValue> arguments) implements IrValue {
        @Override
        public ValueType type() {
            return Objects.requireNonNull(helper.result());
        }

        @Override
        public void addUses(BitSet slots) {
            for (IrValue argument : arguments) {
                argument.addUses(slots);
            }
        }

        @Override
        public int weight() {
            int weight = 6;
            for (IrValue argument : arguments) {
                weight += argument.weight();
            }
            return weight;
        }
    }

    /** {@code test ? then : otherwise}. */
    record Choice(IntTest test, IrValue then, IrValue otherwise) implements IrValue {
        @Override
        public ValueType type() {
            return then.type();
        }

        @Override
        public void addUses(BitSet slots) {
            test.addUses(slots);
            then.addUses(slots);
            otherwise.addUses(slots);
        }

        @Override
        public int weight() {
            return 3 + test.weight() + then.weight() + otherwise.weight();
        }
    }
}
