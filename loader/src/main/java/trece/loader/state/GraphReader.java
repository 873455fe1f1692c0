package trece.loader.state;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateReader;

/** Reads what a {@link GraphWriter} wrote. */
public final class GraphReader {
    /** Limits the sum of all counts. In a damaged state, many headers could each claim all the remaining bytes. */
    static final int MAX_REFERENCES = 1 << 24;

    private record Pending(Object value, Codec<Object> codec) {}

    private record DeferredFill(Runnable fill, BooleanSupplier isComplete) {}

    private final StateReader in;
    private final int version;
    private final Map<String, Codec<?>> codecs = new HashMap<>();
    private final Map<String, Object> constants;
    private final List<Object> objects = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final Deque<Pending> pending = new ArrayDeque<>();
    private final Deque<DeferredFill> deferred = new ArrayDeque<>();
    private long totalCount;

    GraphReader(StateReader in, int version, List<Codec<?>> codecs, Map<String, Object> constants) {
        this.in = in;
        this.version = version;
        this.constants = constants;
        codecs.forEach(codec -> this.codecs.put(codec.name(), codec));
    }

    /** The underlying reader, for values that are not references. */
    public StateReader raw() {
        return in;
    }

    /** The version of the graph's format; see {@link ModuleState}. */
    int version() {
        return version;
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

    /** Reads the capacity of a container of {@code size} elements. Version 1 did not save it. */
    int getCapacity(int size) {
        return version == 1 ? size : in.getInt(size, Integer.MAX_VALUE);
    }

    List<@Nullable Object> getAll() {
        List<@Nullable Object> elements = new ArrayList<>();
        for (int count = getCount(); count > 0; count--) {
            elements.add(getReference());
        }
        return elements;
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

    void finish() {
        for (Pending next = pending.poll(); next != null; next = pending.poll()) {
            next.codec().readContents(next.value(), this);
        }
    }

    List<Object> objects() {
        return objects;
    }

    /** Defers the filling of a collection that hashes or compares its keys, until they have their contents. */
    void defer(Runnable fill, BooleanSupplier isComplete) {
        deferred.push(new DeferredFill(fill, isComplete));
    }

    boolean hasDeferred() {
        return !deferred.isEmpty();
    }

    /**
     * A key's hash may depend on another collection that is still empty, so the collections are filled again until none
     * improves. Starting with the one that was read last usually gets them right in the first round.
     */
    void runDeferred() {
        boolean improved = true;
        for (int round = 0; improved && round <= deferred.size(); round++) {
            improved = false;
            for (DeferredFill each : deferred) {
                improved |= refillIfIncomplete(each);
            }
        }
        // An exception that remains is an error. A state of version 1 may hold equal keys, and so never be complete.
        deferred.stream()
                .filter(each -> !each.isComplete().getAsBoolean())
                .forEach(each -> each.fill().run());
    }

    /** Returns whether the collection was incomplete and now is complete. */
    private static boolean refillIfIncomplete(DeferredFill collection) {
        try {
            if (collection.isComplete().getAsBoolean()) {
                return false;
            }
            collection.fill().run();
            return collection.isComplete().getAsBoolean();
        } catch (RuntimeException dependsOnAnEmptyCollection) {
            return false;
        }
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
