package trece.loader.state;

import java.lang.reflect.Field;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateWriter;

/** Writes an object graph, in the format that the package's comment describes. */
public final class GraphWriter {
    static final int NULL = 0;
    static final int CONSTANT = -1;
    static final int NEW = -2;

    /** An object whose contents are still to be written, and the field through which it was reached. */
    private record Pending(
            Object value, Codec<Object> codec, @Nullable Field origin) {}

    private final StateWriter out;
    private final List<Codec<?>> codecs;
    private final IdentityHashMap<Object, String> constants = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Integer> numbers = new IdentityHashMap<>();
    private final Map<Class<?>, Codec<?>> codecOfClass = new HashMap<>();
    private final Map<String, Integer> names = new HashMap<>();
    private final Deque<Pending> pending = new ArrayDeque<>();
    private @Nullable Field origin;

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
            codec.writeHeader(value, this);
            numbers.put(value, numbers.size() + 1);
            pending.add(new Pending(value, codec, origin));
        }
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
        String where = origin == null ? "a value given to Div.divExport" : TypeNames.describe(origin);
        return new StateException(where + " holds " + what
                + ", which cannot be saved; use a lambda or a class of your own, or make the field transient");
    }
}
