package trece.loader.state;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.Vector;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The codecs of the collections that neither hash nor compare their elements, and so are loaded by adding them. */
@SuppressWarnings("JdkObsolete") // Modules may use these classes.
final class CollectionCodecs {
    private CollectionCodecs() {}

    static List<Codec<?>> all(TypeNames types) {
        return List.of(
                new Elements<>("ArrayList", exactly(ArrayList.class), Header.none(ArrayList::new)),
                new Elements<>("LinkedList", exactly(LinkedList.class), Header.none(LinkedList::new)),
                new Elements<>("Vector", exactly(Vector.class), withCapacity(Vector::new)),
                new Elements<>("Stack", exactly(Stack.class), withCapacity(Stack::new)),
                new Elements<>("ArrayDeque", exactly(ArrayDeque.class), Header.none(ArrayDeque::new)),
                new Elements<>("EnumSet", EnumSet.class::isInstance, EnumTypeProbe.ofSet(types)),
                new EnumMapCodec(EnumTypeProbe.ofMap(types)));
    }

    static Predicate<Object> exactly(Class<?> type) {
        return value -> value.getClass() == type;
    }

    /** Saves what is needed to create the empty collection. */
    record Header<T>(BiConsumer<T, GraphWriter> writer, Function<GraphReader, T> reader) {
        static <T> Header<T> none(Supplier<T> empty) {
            return new Header<>((collection, out) -> {}, in -> empty.get());
        }
    }

    private static Header<Vector<Object>> withCapacity(Supplier<Vector<Object>> empty) {
        return new Header<>((vector, out) -> out.raw().putInt(vector.capacity()), in -> {
            Vector<Object> vector = empty.get();
            vector.trimToSize();
            vector.ensureCapacity(in.getCapacity(0));
            return vector;
        });
    }

    private record Elements<T extends Collection<Object>>(String name, Predicate<Object> test, Header<T> header)
            implements Codec<T> {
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
            out.putAll(collection);
        }

        @Override
        public void readContents(T collection, GraphReader in) {
            collection.addAll(in.getAll());
        }
    }

    private record EnumMapCodec(Header<Map<Object, Object>> header) implements Codec<Map<Object, Object>> {
        @Override
        public String name() {
            return "EnumMap";
        }

        @Override
        public boolean accepts(Object value) {
            return value.getClass() == EnumMap.class;
        }

        @Override
        public void writeHeader(Map<Object, Object> map, GraphWriter out) {
            header.writer().accept(map, out);
        }

        @Override
        public Map<Object, Object> readHeader(GraphReader in) {
            return header.reader().apply(in);
        }

        @Override
        public void writeContents(Map<Object, Object> map, GraphWriter out) {
            out.putAll(map.keySet());
            out.putAll(map.values());
        }

        @Override
        public void readContents(Map<Object, Object> map, GraphReader in) {
            List<@Nullable Object> keys = in.getAll();
            Iterator<@Nullable Object> values = in.getAll().iterator();
            keys.forEach(key -> map.put(key, values.next()));
        }
    }
}
