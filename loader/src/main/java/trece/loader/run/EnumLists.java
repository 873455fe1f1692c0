package trece.loader.run;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;

/** A list for each constant of an enum, kept as an array so that iterating over it allocates nothing. */
final class EnumLists<K extends Enum<K>, V> {
    private final Map<K, V[]> lists;
    private final V[] empty;

    EnumLists(Class<K> keys, V[] empty) {
        lists = new EnumMap<>(keys);
        this.empty = empty;
    }

    V[] of(K key) {
        return lists.getOrDefault(key, empty);
    }

    void add(K key, V value) {
        V[] longer = Arrays.copyOf(of(key), of(key).length + 1);
        longer[longer.length - 1] = value;
        lists.put(key, longer);
    }
}
