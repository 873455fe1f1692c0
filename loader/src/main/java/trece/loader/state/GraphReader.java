package trece.loader.state;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;

/** Reads what a {@link GraphWriter} wrote. */
public final class GraphReader {
    /** Heads come before bodies, so many could each claim all the bytes that are left; this bounds their sum. */
    private static final int MAX_REFERENCES = 1 << 24;

    private record Pending(Object value, Codec<Object> codec) {}

    private final StateReader in;
    private final Map<String, Codec<?>> codecs = new HashMap<>();
    private final Map<String, Object> constants;
    private final List<Object> objects = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final Deque<Pending> pending = new ArrayDeque<>();
    private final Deque<Runnable> postponed = new ArrayDeque<>();
    private long promised;

    GraphReader(StateReader in, List<Codec<?>> codecs, Map<String, Object> constants) {
        this.in = in;
        this.constants = constants;
        codecs.forEach(codec -> this.codecs.put(codec.name(), codec));
    }

    /** For what is not a reference. */
    public StateReader raw() {
        return in;
    }

    public @Nullable Object getReference() {
        int number = in.getInt(GraphWriter.NEW, objects.size());
        return switch (number) {
            case GraphWriter.NULL -> null;
            case GraphWriter.CONSTANT -> known(constants, getName());
            case GraphWriter.NEW -> allocate(known(codecs, getName()));
            default -> objects.get(number - 1);
        };
    }

    /** The number of references that are to come, each of which takes some of the bytes that are left. */
    int getCount() {
        int count = in.getLength(Integer.BYTES);
        promised += count;
        if (promised > MAX_REFERENCES) {
            throw new StateException("it is damaged: the modules' objects are too many");
        }
        return count;
    }

    String getName() {
        int number = in.getInt(GraphWriter.NEW, names.size() - 1);
        if (number >= 0) {
            return names.get(number);
        }
        String name = in.getString();
        names.add(name);
        return name;
    }

    /** Puts off what needs whole objects, such as hashing or comparing them. What was met last goes first. */
    void whenComplete(Runnable step) {
        postponed.push(step);
    }

    void finish() {
        for (Pending next = pending.poll(); next != null; next = pending.poll()) {
            next.codec().readBody(next.value(), this);
        }
        postponed.forEach(Runnable::run);
    }

    @SuppressWarnings("unchecked") // A codec gets back only what it allocated.
    private Object allocate(Codec<?> codec) {
        Object value = Objects.requireNonNull(codec.readHead(this));
        objects.add(value);
        pending.add(new Pending(value, (Codec<Object>) codec));
        return value;
    }

    private static <T> T known(Map<String, T> table, String name) {
        T value = table.get(name);
        if (value == null) {
            throw new StateException("it holds " + name + ", which the modules do not have");
        }
        return value;
    }
}
