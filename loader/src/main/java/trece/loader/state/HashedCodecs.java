package trece.loader.state;

import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The codecs of {@link LinkedHashSet} and {@link LinkedHashMap}. Loading hashes every key again, so a collection that
 * no longer finds one of its keys would behave differently afterwards, and is refused.
 */
final class HashedCodecs {
    private HashedCodecs() {}

    static List<Codec<?>> all() {
        return List.of(new SetCodec(), new MapCodec());
    }

    private static void checkKeys(Object collection, Set<?> keys, GraphWriter out) {
        if (!ImmutableKeys.all(keys)) {
            out.addKeyCheck(
                    collection,
                    () -> keys.stream().allMatch(keys::contains) && new HashSet<>(keys).size() == keys.size());
        }
    }

    private static void fill(Set<?> keys, Collection<?> savedKeys, Runnable addAll, GraphReader in) {
        if (ImmutableKeys.all(savedKeys)) {
            addAll.run();
        } else {
            in.defer(
                    () -> {
                        keys.clear();
                        addAll.run();
                    },
                    () -> keys.size() == savedKeys.size() && keys.containsAll(savedKeys));
        }
    }

    private static final class SetCodec implements Codec<Set<Object>> {
        @Override
        public String name() {
            return "LinkedHashSet";
        }

        @Override
        public boolean accepts(Object value) {
            return value.getClass() == LinkedHashSet.class;
        }

        @Override
        public Set<Object> readHeader(GraphReader in) {
            return new LinkedHashSet<>();
        }

        @Override
        public void writeContents(Set<Object> set, GraphWriter out) {
            out.putAll(set);
            checkKeys(set, set, out);
        }

        @Override
        public void readContents(Set<Object> set, GraphReader in) {
            List<@Nullable Object> elements = in.getAll();
            fill(set, elements, () -> set.addAll(elements), in);
        }
    }

    private static final class MapCodec implements Codec<Map<Object, Object>> {
        @Override
        public String name() {
            return "LinkedHashMap";
        }

        @Override
        public boolean accepts(Object value) {
            return value.getClass() == LinkedHashMap.class;
        }

        @Override
        public Map<Object, Object> readHeader(GraphReader in) {
            return new LinkedHashMap<>();
        }

        @Override
        public void writeContents(Map<Object, Object> map, GraphWriter out) {
            out.putAll(map.keySet());
            out.putAll(map.values());
            checkKeys(map, map.keySet(), out);
        }

        @Override
        public void readContents(Map<Object, Object> map, GraphReader in) {
            List<@Nullable Object> keys = in.getAll();
            List<@Nullable Object> values = in.getAll();
            Runnable putAll = () -> {
                Iterator<@Nullable Object> value = values.iterator();
                keys.forEach(key -> map.put(key, value.next()));
            };
            fill(map.keySet(), keys, putAll, in);
        }
    }
}
