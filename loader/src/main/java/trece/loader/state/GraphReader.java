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
    /** Limits the sum of all counts. In a damaged state, many headers could each claim all the remaining bytes. */
    private static final int MAX_REFERENCES = 1 << 24;

    private record Pending(Object value, Codec<Object> codec) {}

    private final StateReader in;
    private final Map<String, Codec<?>> codecs = new HashMap<>();
    private final Map<String, Object> constants;
    private final List<Object> objects = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final Deque<Pending> pending = new ArrayDeque<>();
    private final Deque<Runnable> deferred = new ArrayDeque<>();
    private long totalCount;

    GraphReader(StateReader in, List<Codec<?>> codecs, Map<String, Object> constants) {
        this.in = in;
        this.constants = constants;
        codecs.forEach(codec -> this.codecs.put(codec.name(), codec));
    }

    /** The underlying reader, for values that are not references. */
    public StateReader raw() {
        return in;
    }

    public @Nullable Object getReference() {
        int number = in.getInt(GraphWriter.NEW, objects.size());
        return switch (number) {
            case GraphWriter.NULL -> null;
            case GraphWriter.CONSTANT -> lookUp(constants, getName());
            case GraphWriter.NEW -> allocate(lookUp(codecs, getName()));
            default -> objects.get(number - 1);
        };
    }

    /** Reads a number of references that follow, and checks it against the remaining bytes. */
    int getCount() {
        int count = in.getLength(Integer.BYTES);
        totalCount += count;
        if (totalCount > MAX_REFERENCES) {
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

    /** Defers a step that hashes or compares objects until all have their contents. Steps run in reverse order. */
    void whenComplete(Runnable step) {
        deferred.push(step);
    }

    void finish() {
        for (Pending next = pending.poll(); next != null; next = pending.poll()) {
            next.codec().readContents(next.value(), this);
        }
        deferred.forEach(Runnable::run);
    }

    @SuppressWarnings("unchecked") // A codec gets back only what it allocated.
    private Object allocate(Codec<?> codec) {
        Object value = Objects.requireNonNull(codec.readHeader(this));
        objects.add(value);
        pending.add(new Pending(value, (Codec<Object>) codec));
        return value;
    }

    private static <T> T lookUp(Map<String, T> table, String name) {
        T value = table.get(name);
        if (value == null) {
            throw new StateException("it holds " + name + ", which the modules do not have");
        }
        return value;
    }
}
