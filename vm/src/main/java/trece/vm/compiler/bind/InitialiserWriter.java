package trece.vm.compiler.bind;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import trece.vm.compiler.bind.DataType.Kind;
import trece.vm.compiler.source.Span;
import trece.vm.compiler.syntax.Declaration;
import trece.vm.compiler.syntax.Expression;

/** Evaluates the initialiser of one variable, and writes the values into its segment. */
final class InitialiserWriter {
    private final BindContext context;
    private final ExpressionBinder expressions;
    private final DataType type;
    private final SegmentBuilder cells;
    private final int start;
    private final int capacity;

    /** The index of the next element; {@link #capacity} + 1 once the list has overflowed. */
    private int next;

    private @Nullable Span lastNumber;

    InitialiserWriter(
            BindContext context, ExpressionBinder expressions, DataType type, SegmentBuilder cells, int start) {
        this.context = context;
        this.expressions = expressions;
        this.type = type;
        this.cells = cells;
        this.start = start;
        capacity = (int) type.itemCount();
    }

    /** Sets a variable that is not a table. */
    void set(Expression value) {
        if (type.is(Kind.BYTE) && expressions.startsWithText(value)) {
            context.error(value, "a lone BYTE takes no text", "declare a table, as in BYTE name[] = \"text\";");
        } else if (type.is(Kind.STRING)) {
            single(value);
        } else {
            value(value);
        }
    }

    /** Fills a table or a struct, and returns the number of elements filled. */
    int fill(Declaration.InitialiserList list) {
        items(list.items());
        if (next > capacity && context.diagnostics().wouldReport(list)) {
            String problem = "this list is too long: there is room for " + capacity + " values";
            String help = "a comma at the end counts as one more; name[] takes its size from the list";
            context.error(lastNumber == null ? list : lastNumber, problem, help);
        }
        return Math.min(next, capacity);
    }

    private void items(List<Declaration.Item> items) {
        for (Declaration.Item item : items) {
            if (item instanceof Declaration.Repetition repetition) {
                repetition(repetition);
            } else if (item instanceof Declaration.SingleItem single) {
                single(single.value());
            }
        }
    }

    private void single(@Nullable Expression value) {
        if (value == null) {
            InitialiserElement element = nextElement();
            if (element != null && element.isNarrow()) {
                cells.setBytes(element.offset(), element.bytes(), 0);
            }
        } else if (value instanceof Expression.Infix && expressions.startsWithText(value)) {
            context.error(
                    value, "a text in an initialiser takes no operator", "to join texts, write them side by side");
        } else {
            value(value);
        }
    }

    private void value(Expression written) {
        boolean text = expressions.startsWithText(written);
        if (!text) {
            lastNumber = written;
        }
        OptionalInt value = expressions.constant(written);
        // If errors are no longer reported, compilation has failed: skip the store, which is slow for a long literal.
        if (value.isEmpty() || !context.diagnostics().wouldReport(written)) {
            nextElement();
        } else if (text && next < capacity && element(next).kind() == Kind.BYTE) {
            characters(context.literals().at(value.getAsInt()), written);
        } else {
            InitialiserElement element = nextElement();
            if (element != null) {
                store(element, value.getAsInt(), text, written);
            }
        }
    }

    private void store(InitialiserElement element, int value, boolean text, Span span) {
        if (element.kind() == Kind.STRING) {
            string(element, text ? context.literals().at(value) : null, span);
        } else if (element.isNarrow() && !text && value >>> (8 * element.bytes()) != 0) {
            int most = (1 << (8 * element.bytes())) - 1;
            context.error(span, "a " + element.kind() + " holds 0.." + most + ", not " + value, "");
        } else {
            cells.setBytes(element.offset(), element.bytes(), value);
        }
    }

    private void string(InitialiserElement element, byte @Nullable [] text, Span span) {
        if (text == null) {
            context.error(span, "a STRING starts as a text, not as a number", "");
        } else if (text.length >= element.bytes()) {
            String problem =
                    "this text has " + text.length + " characters, but the string holds " + (element.bytes() - 1);
            context.error(span, problem, "give the string the bound [" + (text.length - 1) + "] or more");
        } else {
            cells.setString(element.offset() / 4, text);
        }
    }

    private void characters(byte[] text, Span span) {
        for (byte character : text) {
            InitialiserElement element = nextElement();
            if (element == null) {
                return;
            } else if (element.kind() != Kind.BYTE) {
                context.error(span, "this text runs past the BYTEs that it fills", "");
                return;
            }
            cells.setBytes(element.offset(), 1, character);
        }
    }

    /** Evaluates the items once, and copies the result for the other repetitions. */
    private void repetition(Declaration.Repetition repetition) {
        int count = expressions.constant(repetition.count()).orElse(1);
        if (count < 1) {
            context.error(repetition.count(), "a list is repeated 1 or more times, not " + count, "");
        }
        if (repetition.count().end() > repetition.start()) {
            lastNumber = repetition.count();
        }
        int first = next;
        items(repetition.items());
        long copies = (long) (next - first) * (Math.max(1, count) - 1);
        if (next + copies > capacity) {
            next = capacity + 1;
            return;
        }
        for (int i = 0; i < copies; i++) {
            InitialiserElement from = element(first + i);
            InitialiserElement to = element(next++);
            if (!from.hasSameType(to)) {
                context.error(repetition, "each pass of this repetition must fill the same kinds of field", "");
                return;
            } else if (from.kind() == Kind.STRING) {
                cells.copy(from.offset() / 4, to.offset() / 4, (from.bytes() + 3) / 4);
            } else {
                cells.setBytes(to.offset(), to.bytes(), cells.getBytes(from.offset(), from.bytes()));
            }
        }
    }

    /** The next element, or null past the last. */
    private @Nullable InitialiserElement nextElement() {
        next = Math.min(next, capacity) + 1;
        return next > capacity ? null : element(next - 1);
    }

    private InitialiserElement element(int number) {
        return InitialiserElement.of(type, start, number);
    }
}
