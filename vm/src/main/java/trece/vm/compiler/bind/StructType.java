package trece.vm.compiler.bind;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The fields of a struct. It is mutable during its declaration, because a field may point to the struct itself. */
public final class StructType {
    private final List<Variable> fields = new ArrayList<>();
    private final Map<String, Variable> byKey = new HashMap<>();
    private final TreeMap<Integer, Variable> byFirstItem = new TreeMap<>();
    private int cells;
    private int itemCount;

    StructType() {}

    public List<Variable> fields() {
        return Collections.unmodifiableList(fields);
    }

    /** The size of one record. */
    public int cells() {
        return cells;
    }

    /** A struct that has only the first {@code count} of these fields. */
    public StructType firstFields(int count) {
        StructType shorter = new StructType();
        for (Variable field : fields.subList(0, count)) {
            shorter.add(field.name(), field);
        }
        return shorter;
    }

    @Nullable
    Variable field(String key) {
        return byKey.get(key);
    }

    /** The number of items that an initialiser list needs to fill one record. */
    int itemCount() {
        return itemCount;
    }

    /** The field that this initialiser item of a record fills, keyed by the index of its first item. */
    Map.Entry<Integer, Variable> fieldOfItem(int item) {
        return byFirstItem.floorEntry(item);
    }

    void add(String key, Variable field) {
        fields.add(field);
        byKey.put(key, field);
        byFirstItem.put(itemCount, field);
        itemCount += (int) field.type().itemCount();
        cells = field.offset() + (int) field.type().cells();
    }
}
