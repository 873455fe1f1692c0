package trece.vm.compiler.jvm;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.flow.Op;
import trece.vm.compiler.ir.Expr;
import trece.vm.compiler.ir.Operator;
import trece.vm.compiler.ir.Place;

/**
 * A counted loop that only fills or copies cells, such as {@code FOR (i = 0; i < n; i++) a[i] = 0; END}.
 *
 * <p>Its pass is a test, one store and a step. The test compares the counter with a bound, the step adds to the counter,
 * and the store's address is linear in the counter. The stored value is the same in every pass, or is loaded from
 * another such address. Everything else in the loop is <i>invariant</i>: it reads only variables at static addresses
 * other than the counter, has no side effect and cannot fail.
 *
 * <p>{@link BulkLoopEmitter} puts a call of {@link BulkOperations} in front of the ordinary loop. That call makes the
 * passes that it can prove to be harmless, and advances the counter. The ordinary loop then makes the rest, which is
 * usually none, so every error still comes from it.
 *
 * @param test the comparison, with the counter on its left
 * @param source what a copy reads, or null for a fill with {@code value}
 * @param variables the {@link StaticAddresses} codes of the variables that the loop reads, the counter included
 */
record BulkLoop(
        int counter,
        Expr.Binary test,
        Expr step,
        Walk target,
        Expr value,
        @Nullable Walk source,
        List<Integer> variables) {
    /** The estimated size of the largest loop that is considered. The call in front of it is no larger. */
    static final int MAX_BYTES = 700;

    private static final Expr ZERO = new Expr.Constant(0);

    /** An address, and how much it grows when the counter grows by one. */
    record Walk(Expr address, Expr slope) {}

    static @Nullable BulkLoop match(Op.Loop loop, StaticAddresses addresses) {
        List<Op> pass = new ArrayList<>();
        flatten(loop.body(), pass);
        if (pass.size() == 3
                && pass.get(0) instanceof Op.If branch
                && branch.then().isEmpty()
                && branch.condition() instanceof Expr.Binary test
                && test.left() instanceof Expr.Load counter
                && addresses.of(counter.place()) != StaticAddresses.NONE
                && pass.get(1) instanceof Op.Evaluate body
                && body.value() instanceof Expr.Assign store
                && store.operator() == null
                && pass.get(2) instanceof Op.Evaluate step
                && new OpSummary(loop.body()).bytes() <= MAX_BYTES) {
            return new Matcher(addresses, addresses.of(counter.place())).match(test, store, step.value());
        }
        return null;
    }

    /** Drops line markers, and the blocks and jumps to their own ends that compiled programs have in a FOR. */
    private static void flatten(List<Op> ops, List<Op> flat) {
        for (Op op : ops) {
            if (op instanceof Op.Block block) {
                List<Op> body = block.body();
                boolean jumpsToEnd = !body.isEmpty()
                        && body.get(body.size() - 1) instanceof Op.ExitBlock exit
                        && exit.label() == block.label();
                flatten(jumpsToEnd ? body.subList(0, body.size() - 1) : body, flat);
            } else if (!(op instanceof Op.Line)) {
                flat.add(op);
            }
        }
    }

    /** Analyses the expressions of one loop, and collects the variables that they read. */
    private static final class Matcher {
        private final StaticAddresses addresses;
        private final int counter;
        private final List<Integer> variables = new ArrayList<>();

        Matcher(StaticAddresses addresses, int counter) {
            this.addresses = addresses;
            this.counter = counter;
            variables.add(counter);
        }

        @Nullable
        BulkLoop match(Expr.Binary test, Expr.Assign store, Expr advance) {
            boolean ordering = test.operator().isComparison()
                    && test.operator() != Operator.EQUAL
                    && test.operator() != Operator.NOT_EQUAL;
            Expr step = stepOf(advance);
            Walk target = walkOf(store.place());
            if (!ordering || !isInvariant(test.right()) || step == null || !isInvariant(step) || target == null) {
                return null;
            }
            if (isInvariant(store.value())) {
                return new BulkLoop(counter, test, step, target, store.value(), null, variables);
            }
            Walk source = store.value() instanceof Expr.Load load ? walkOf(load.place()) : null;
            return source == null ? null : new BulkLoop(counter, test, step, target, store.value(), source, variables);
        }

        /** What {@code i++}, {@code i += n}, {@code i -= n} or {@code i = i + n} adds to the counter. */
        private @Nullable Expr stepOf(Expr advance) {
            if (advance instanceof Expr.IncDec incDec && isCounter(incDec.place())) {
                return new Expr.Constant(incDec.delta());
            }
            if (!(advance instanceof Expr.Assign assign && isCounter(assign.place()))) {
                return null;
            }
            if (assign.operator() == null
                    && assign.value() instanceof Expr.Binary sum
                    && sum.left() instanceof Expr.Load old
                    && isCounter(old.place())) {
                return signed(sum.operator(), sum.right());
            }
            return signed(assign.operator(), assign.value());
        }

        private static @Nullable Expr signed(@Nullable Operator operator, Expr amount) {
            if (operator == Operator.SUBTRACT) {
                return new Expr.Binary(Operator.SUBTRACT, ZERO, amount);
            }
            return operator == Operator.ADD ? amount : null;
        }

        private @Nullable Walk walkOf(Place place) {
            if (!(place instanceof Place.Cell cell)) {
                return null;
            }
            Expr slope = slopeOf(cell.address());
            return slope == null ? null : new Walk(cell.address(), slope);
        }

        /** The derivative by the counter, as an invariant expression, or null if the expression is not linear. */
        private @Nullable Expr slopeOf(Expr e) {
            if (isInvariant(e)) {
                return ZERO;
            } else if (e instanceof Expr.Load load) {
                return isCounter(load.place()) ? new Expr.Constant(1) : null;
            }
            if (!(e instanceof Expr.Binary binary)) {
                return null;
            }
            Expr left = slopeOf(binary.left());
            Expr right = slopeOf(binary.right());
            if (left == null || right == null) {
                return null;
            } else if (binary.operator() == Operator.ADD || binary.operator() == Operator.SUBTRACT) {
                return new Expr.Binary(binary.operator(), left, right);
            } else if (binary.operator() != Operator.MULTIPLY) {
                return null;
            } else if (isInvariant(binary.left())) {
                return new Expr.Binary(Operator.MULTIPLY, binary.left(), right);
            }
            return isInvariant(binary.right()) ? new Expr.Binary(Operator.MULTIPLY, left, binary.right()) : null;
        }

        private boolean isInvariant(Expr e) {
            if (e instanceof Expr.Binary binary) {
                return !binary.operator().isDivision() && isInvariant(binary.left()) && isInvariant(binary.right());
            } else if (e instanceof Expr.Load load) {
                int variable = addresses.of(load.place());
                return variable != StaticAddresses.NONE && variable != counter && variables.add(variable);
            }
            return e instanceof Expr.Constant || e instanceof Expr.LocalAddress;
        }

        private boolean isCounter(Place place) {
            return addresses.of(place) == counter;
        }
    }
}
