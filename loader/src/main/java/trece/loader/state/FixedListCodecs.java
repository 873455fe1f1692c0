package trece.loader.state;

import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import trece.loader.runtime.ArrayView;

/** The codecs of the lists that cannot grow. Each is loaded as the same kind, since they differ in what they throw. */
final class FixedListCodecs {
    private static final Set<Class<?>> LIST_OF_CLASSES =
            Set.of(List.of(1).getClass(), List.of(1, 2, 3).getClass());

    private FixedListCodecs() {}

    static List<Codec<?>> all() {
        return List.of(
                Codec.<List<?>>headerOnly(
                        "Arrays.asList",
                        ArrayView.class::isInstance,
                        (list, out) -> out.putReference(((ArrayView) list).array()),
                        in -> ArrayView.asList(getArray(in))),
                Codec.<List<?>>headerOnly(
                        "ImmutableList",
                        value -> LIST_OF_CLASSES.contains(value.getClass()),
                        FixedListCodecs::putImmutable,
                        FixedListCodecs::getImmutable),
                Codec.<List<?>>headerOnly(
                        "singletonList",
                        CollectionCodecs.exactly(Collections.singletonList(1).getClass()),
                        (list, out) -> out.putReference(list.get(0)),
                        in -> Collections.singletonList(in.getReference())),
                Codec.<List<?>>headerOnly(
                        "List.of",
                        Version1List.class::isInstance,
                        (list, out) -> out.putReference(list.toArray()),
                        in -> new Version1List(getArray(in))));
    }

    private static @Nullable Object[] getArray(GraphReader in) {
        return (Object[]) Objects.requireNonNull(in.getReference());
    }

    private static void putImmutable(List<?> list, GraphWriter out) {
        out.raw().putBoolean(allowsNull(list));
        out.putAll(list);
    }

    private static List<?> getImmutable(GraphReader in) {
        return in.raw().getBoolean() ? in.getAll().stream().toList() : List.copyOf(in.getAll());
    }

    /** {@code Stream.toList} and {@code List.of} return the same class, but only the first accepts null. */
    private static boolean allowsNull(List<?> list) {
        try {
            var unused = list.contains(null);
            return true;
        } catch (NullPointerException e) {
            return false;
        }
    }

    /** Version 1 saved every immutable list as an array, whose elements are read after the list has been created. */
    private static final class Version1List extends AbstractList<@Nullable Object> {
        private final @Nullable Object[] elements;

        Version1List(@Nullable Object[] elements) {
            this.elements = elements;
        }

        @Override
        public @Nullable Object get(int index) {
            return elements[index];
        }

        @Override
        public int size() {
            return elements.length;
        }
    }
}
