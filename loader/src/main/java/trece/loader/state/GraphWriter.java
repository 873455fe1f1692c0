package trece.loader.state;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import trece.loader.runtime.ModuleWatchdog;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateWriter;

/** Writes an object graph, in the format that the package's comment describes. */
public final class GraphWriter {
    static final int NULL = 0;
    static final int CONSTANT = -1;
    static final int NEW = -2;

    /** Headers nest by recursion, in the reader too, and this depth fits the stack of any thread. */
    static final int MAX_HEADER_DEPTH = 500;

    /** An object whose contents are still to be written, and the field through which it was reached. */
    private record Pending(
            Object value, Codec<Object> codec, @Nullable Field origin) {}

    private record KeyCheck(
            Object collection,
            BooleanSupplier isConsistent,
            @Nullable Field origin) {}

    private final StateWriter out;
    private final List<Codec<?>> codecs;
    private final IdentityHashMap<Object, String> constants = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
    private final Map<Class<?>, Codec<?>> codecOfClass = new HashMap<>();
    private final Map<String, Integer> names = new HashMap<>();
    private final Deque<Pending> pending = new ArrayDeque<>();
    private final List<KeyCheck> keyChecks = new ArrayList<>();
    private @Nullable Field origin;
    private int headerDepth;
    private long totalCount;

    GraphWriter(StateWriter out, List<Codec<?>> codecs, Map<String, Object> constants) {
        this.out = out;
        this.codecs = codecs;
        constants.forEach((name, value) -> this.constants.putIfAbsent(value, name));
    }

    /** The underlying writer, for values that are not references. */
    public StateWriter raw() {
        return out;
    }

    public void putReference(@Nullable Object value) {
        if (value == null) {
            out.putInt(NULL);
        } else if (numbers.containsKey(value)) {
            out.putInt(numbers.get(value));
        } else if (constants.containsKey(value)) {
            out.putInt(CONSTANT);
            putName(constants.get(value));
        } else {
            Codec<Object> codec = codecOf(value);
            out.putInt(NEW);
            putName(codec.name());
            if (++headerDepth > MAX_HEADER_DEPTH) {
                throw refusal(
                        "lambdas or immutable lists that are nested more than " + MAX_HEADER_DEPTH + " deep",
                        "link objects of your own instead");
            }
            codec.writeHeader(value, this);
            headerDepth--;
            numbers.put(value, numbers.size() + 1);
            pending.add(new Pending(value, codec, origin));
        }
    }

    /** Writes a number of references that follow, for {@link GraphReader#getCount}. */
    void putCount(int count) {
        totalCount += count;
        if (totalCount > GraphReader.MAX_REFERENCES) {
            throw refusal(
                    "elements past the limit of " + GraphReader.MAX_REFERENCES
                            + " for all arrays and collections of objects",
                    "use arrays of numbers");
        }
        out.putInt(count);
    }

    void putAll(Collection<?> elements) {
        putCount(elements.size());
        elements.forEach(this::putReference);
    }

    void putName(String name) {
        Integer number = names.putIfAbsent(name, names.size());
        out.putInt(number == null ? NEW : number);
        if (number == null) {
            out.putString(name);
        }
    }

    /** Records the field that is being written, so that an error can name it. */
    void enter(Field field) {
        origin = field;
    }

    void finish() {
        for (Pending next = pending.poll(); next != null; next = pending.poll()) {
            origin = next.origin();
            next.codec().writeContents(next.value(), this);
        }
    }

    /** The objects that have been written, in order, without the constants. */
    List<Object> objects() {
        Object[] objects = new Object[numbers.size()];
        numbers.forEach((object, number) -> objects[number - 1] = object);
        return Arrays.asList(objects);
    }

    /** Registers a check that a collection still finds its keys. It may call a module's comparator or hashCode. */
    void addKeyCheck(Object collection, BooleanSupplier isConsistent) {
        keyChecks.add(new KeyCheck(collection, isConsistent, origin));
    }

    boolean hasKeyChecks() {
        return !keyChecks.isEmpty();
    }

    void runKeyChecks() {
        for (KeyCheck check : keyChecks) {
            origin = check.origin();
            String what = "a " + check.collection().getClass().getSimpleName();
            boolean consistent;
            try {
                consistent = check.isConsistent().getAsBoolean();
            } catch (RuntimeException | AssertionError | StackOverflowError | ModuleWatchdog.Runaway e) {
                throw refusal(
                        what + " whose keys throw " + e.getClass().getSimpleName() + " when they are compared",
                        "keep them comparable while they are in it");
            }
            if (!consistent) {
                throw refusal(
                        what + " with a key that has changed since it was added",
                        "remove a key before you change it, and then add it again");
            }
        }
    }

    @SuppressWarnings("unchecked") // A codec accepts only values of its own type.
    private Codec<Object> codecOf(Object value) {
        return (Codec<Object>) codecOfClass.computeIfAbsent(
                value.getClass(),
                type -> codecs.stream()
                        .filter(codec -> codec.accepts(value))
                        .findFirst()
                        .orElseThrow(() -> unsupported(type)));
    }

    StateException unsupported(Class<?> type) {
        String what =
                type.isHidden() ? "a function that the JDK made, as Comparator.comparing does" : "a " + type.getName();
        return refusal(what, "use a lambda or a class of your own, or make the field transient");
    }

    StateException refusal(String what, String advice) {
        String where = origin == null ? "a value given to Div.divExport" : TypeNames.describe(origin);
        return new StateException(where + " holds " + what + ", which cannot be saved; " + advice);
    }
}
