package trece.loader.state;

import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The codecs of the ordered collections. Each is saved as its elements in order, and rebuilt by adding them again. */
final class CollectionCodecs {
    private static final String UNMODIFIABLE =
            "java.util.(ImmutableCollections\\$(List12|ListN)|Collections\\$(Empty|Singleton)List)";

    private CollectionCodecs() {}

    @SuppressWarnings("JdkObsolete") // Modules may use these classes.
    static List<Codec<?>> all(TypeNames types) {
        return List.of(
                new Elements<>("ArrayList", exactly(ArrayList.class), Header.none(ArrayList::new), true),
                new Elements<>("LinkedList", exactly(LinkedList.class), Header.none(LinkedList::new), true),
                new Elements<>("Vector", exactly(Vector.class), Header.none(Vector::new), true),
                new Elements<>("Stack", exactly(Stack.class), Header.none(Stack::new), true),
                new Elements<>("ArrayDeque", exactly(ArrayDeque.class), Header.none(ArrayDeque::new), true),
                new Elements<>("LinkedHashSet", exactly(LinkedHashSet.class), Header.none(LinkedHashSet::new), false),
                new Elements<TreeSet<Object>>(
                        "TreeSet", exactly(TreeSet.class), Header.sorted(TreeSet::comparator, TreeSet::new), false),
                // A heap that is added to in its own order comes out the same, ties included.
                new Elements<PriorityQueue<Object>>(
                        "PriorityQueue",
                        exactly(PriorityQueue.class),
                        Header.sorted(PriorityQueue::comparator, PriorityQueue::new),
                        false),
                new Elements<>("EnumSet", value -> value instanceof EnumSet, EnumTypeProbe.ofSet(types), true),
                new Entries<>("LinkedHashMap", LinkedHashMap.class, Header.none(LinkedHashMap::new)),
                new Entries<TreeMap<Object, Object>>(
                        "TreeMap", TreeMap.class, Header.sorted(TreeMap::comparator, TreeMap::new)),
                new Entries<>("EnumMap", EnumMap.class, EnumTypeProbe.ofMap(types)),
                new FixedSize(
                        "Arrays.asList",
                        value -> value.getClass().getName().equals("java.util.Arrays$ArrayList"),
                        Arrays::asList),
                new FixedSize(
                        "List.of",
                        value -> value instanceof UnmodifiableList
                                || value.getClass().getName().matches(UNMODIFIABLE),
                        UnmodifiableList::new));
    }

    private static Predicate<Object> exactly(Class<?> type) {
        return value -> value.getClass() == type;
    }

    /** Saves what is needed to create the empty collection, such as its comparator. */
    record Header<T>(BiConsumer<T, GraphWriter> writer, Function<GraphReader, T> reader) {
        static <T> Header<T> none(Supplier<T> empty) {
            return new Header<>((collection, out) -> {}, in -> empty.get());
        }

        @SuppressWarnings("unchecked") // The comparator is the one that these very elements had.
        static <T> Header<T> sorted(Function<T, Comparator<?>> order, Function<Comparator<Object>, T> empty) {
            return new Header<>(
                    (collection, out) -> out.putReference(order.apply(collection)),
                    in -> empty.apply((Comparator<Object>) in.getReference()));
        }
    }

    /**
     * {@code addsEagerly} is true if adding an element neither hashes nor compares it, so its contents need not be
     * loaded yet.
     */
    private record Elements<T extends Collection<Object>>(
            String name, Predicate<Object> test, Header<T> header, boolean addsEagerly) implements Codec<T> {
        @Override
        public boolean accepts(Object value) {
            return test.test(value);
        }

        @Override
        public void writeHeader(T collection, GraphWriter out) {
            header.writer().accept(collection, out);
        }

        @Override
        public T readHeader(GraphReader in) {
            return header.reader().apply(in);
        }

        @Override
        public void writeContents(T collection, GraphWriter out) {
            putAll(collection, out);
        }

        @Override
        public void readContents(T collection, GraphReader in) {
            List<@Nullable Object> elements = getAll(in);
            if (addsEagerly) {
                collection.addAll(elements);
            } else {
                in.whenComplete(() -> collection.addAll(elements));
            }
        }
    }

    private record Entries<T extends Map<Object, Object>>(String name, Class<?> type, Header<T> header)
            implements Codec<T> {
        @Override
        public boolean accepts(Object value) {
            return value.getClass() == type;
        }

        @Override
        public void writeHeader(T map, GraphWriter out) {
            header.writer().accept(map, out);
        }

        @Override
        public T readHeader(GraphReader in) {
            return header.reader().apply(in);
        }

        @Override
        public void writeContents(T map, GraphWriter out) {
            putAll(map.keySet(), out);
            putAll(map.values(), out);
        }

        @Override
        public void readContents(T map, GraphReader in) {
            List<@Nullable Object> keys = getAll(in);
            Iterator<@Nullable Object> values = getAll(in).iterator();
            in.whenComplete(() -> keys.forEach(key -> map.put(key, values.next())));
        }
    }

    /** A list that cannot grow, and so is created as a view of an array that is filled later. */
    private record FixedSize(String name, Predicate<Object> test, Function<Object[], List<Object>> wrap)
            implements Codec<List<Object>> {
        @Override
        public boolean accepts(Object value) {
            return test.test(value);
        }

        @Override
        public void writeHeader(List<Object> list, GraphWriter out) {
            out.putReference(list.toArray(new Object[0]));
        }

        @Override
        public List<Object> readHeader(GraphReader in) {
            return wrap.apply((Object[]) Objects.requireNonNull(in.getReference()));
        }
    }

    private static final class UnmodifiableList extends AbstractList<Object> {
        private final Object[] elements;

        UnmodifiableList(Object[] elements) {
            this.elements = elements;
        }

        @Override
        public Object get(int index) {
            return elements[index];
        }

        @Override
        public int size() {
            return elements.length;
        }
    }

    private static void putAll(Collection<?> elements, GraphWriter out) {
        out.raw().putInt(elements.size());
        elements.forEach(out::putReference);
    }

    private static List<@Nullable Object> getAll(GraphReader in) {
        List<@Nullable Object> elements = new ArrayList<>();
        for (int count = in.getCount(); count > 0; count--) {
            elements.add(in.getReference());
        }
        return elements;
    }
}
