package trece.loader.state;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The codecs of {@link TreeSet}, {@link TreeMap} and {@link PriorityQueue}. Each is loaded from a source that claims to
 * be sorted, which the JDK copies without calling the comparator. That restores a heap exactly, even if priorities have
 * changed in it. A tree gets another shape, which matters only if its keys are out of order, so such a tree is refused.
 */
@SuppressWarnings("unchecked") // A comparator is the one that these very elements had.
final class SortedCodecs {
    private SortedCodecs() {}

    static List<Codec<?>> all() {
        return List.of(new TreeSetCodec(), new TreeMapCodec(), new HeapCodec());
    }

    private static @Nullable Comparator<Object> getComparator(GraphReader in) {
        return (Comparator<Object>) in.getReference();
    }

    private static void checkOrder(Object collection, SortedSet<Object> keys, GraphWriter out) {
        if (keys.comparator() != null || !ImmutableKeys.all(keys)) {
            out.addKeyCheck(collection, () -> isAscending(keys));
        }
    }

    /**
     * A comparator that never returns 0, to keep ties, orders a pair in one direction only, so either may confirm it.
     */
    private static boolean isAscending(SortedSet<Object> keys) {
        Comparator<Object> order =
                keys.comparator() != null ? keys.comparator() : (a, b) -> ((Comparable<Object>) a).compareTo(b);
        List<Object> list = new ArrayList<>(keys);
        for (int i = 1; i < list.size(); i++) {
            if (order.compare(list.get(i - 1), list.get(i)) >= 0 && order.compare(list.get(i), list.get(i - 1)) <= 0) {
                return false;
            }
        }
        return true;
    }

    /** Elements in a given order, as the source of a copy. Only the methods that copying uses are valid. */
    private static SortedSet<Object> presorted(Collection<?> elements, @Nullable Comparator<Object> order) {
        return new TreeSet<>(order) {
            @Override
            public int size() {
                return elements.size();
            }

            @Override
            public Iterator<Object> iterator() {
                return (Iterator<Object>) elements.iterator();
            }
        };
    }

    private static final class TreeSetCodec implements Codec<SortedSet<Object>> {
        /** A view has the class TreeSet too, but another class of spliterator. */
        private static final Class<?> WHOLE_SET = new TreeSet<>().spliterator().getClass();

        @Override
        public String name() {
            return "TreeSet";
        }

        @Override
        public boolean accepts(Object value) {
            return value.getClass() == TreeSet.class;
        }

        @Override
        public void writeHeader(SortedSet<Object> set, GraphWriter out) {
            if (set.spliterator().getClass() != WHOLE_SET) {
                throw out.refusal("a view of a TreeSet", "keep the whole set, and ask for the view when you need it");
            }
            out.putReference(set.comparator());
        }

        @Override
        public SortedSet<Object> readHeader(GraphReader in) {
            return new TreeSet<>(getComparator(in));
        }

        @Override
        public void writeContents(SortedSet<Object> set, GraphWriter out) {
            out.putAll(set);
            checkOrder(set, set, out);
        }

        @Override
        public void readContents(SortedSet<Object> set, GraphReader in) {
            set.addAll(presorted(in.getAll(), set.comparator()));
        }
    }

    private static final class TreeMapCodec implements Codec<NavigableMap<Object, Object>> {
        @Override
        public String name() {
            return "TreeMap";
        }

        @Override
        public boolean accepts(Object value) {
            return value.getClass() == TreeMap.class;
        }

        @Override
        public void writeHeader(NavigableMap<Object, Object> map, GraphWriter out) {
            out.putReference(map.comparator());
        }

        @Override
        public NavigableMap<Object, Object> readHeader(GraphReader in) {
            return new TreeMap<>(getComparator(in));
        }

        @Override
        public void writeContents(NavigableMap<Object, Object> map, GraphWriter out) {
            out.putAll(map.keySet());
            out.putAll(map.values());
            checkOrder(map, map.navigableKeySet(), out);
        }

        @Override
        public void readContents(NavigableMap<Object, Object> map, GraphReader in) {
            List<@Nullable Object> keys = in.getAll();
            Iterator<@Nullable Object> values = in.getAll().iterator();
            List<Map.Entry<Object, Object>> entries = new ArrayList<>();
            keys.forEach(key -> entries.add(new AbstractMap.SimpleEntry<>(key, values.next())));
            map.putAll(new TreeMap<>(map.comparator()) {
                @Override
                public int size() {
                    return entries.size();
                }

                @Override
                public Set<Map.Entry<Object, Object>> entrySet() {
                    return (Set<Map.Entry<Object, Object>>) (Set<?>) presorted(entries, null);
                }
            });
        }
    }

    /**
     * The heap's array is in the header, since only a constructor copies it as it is. Version 1 had it in the contents.
     */
    private static final class HeapCodec implements Codec<PriorityQueue<Object>> {
        @Override
        public String name() {
            return "PriorityQueue";
        }

        @Override
        public boolean accepts(Object value) {
            return value.getClass() == PriorityQueue.class;
        }

        @Override
        public void writeHeader(PriorityQueue<Object> heap, GraphWriter out) {
            out.putReference(heap.comparator());
            out.putAll(heap);
        }

        @Override
        public PriorityQueue<Object> readHeader(GraphReader in) {
            Comparator<Object> order = getComparator(in);
            return new PriorityQueue<>(presorted(in.version() == 1 ? List.of() : in.getAll(), order));
        }

        @Override
        public void readContents(PriorityQueue<Object> heap, GraphReader in) {
            if (in.version() == 1) {
                List<@Nullable Object> elements = in.getAll();
                in.defer(
                        () -> {
                            heap.clear();
                            heap.addAll(elements);
                        },
                        () -> heap.size() == elements.size());
            }
        }
    }
}
