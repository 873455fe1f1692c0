package trece.loader.run;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trece.div.DivFunction;
import trece.loader.link.LinkSymbol;
import trece.loader.link.MethodHandleCalls;
import trece.vm.core.state.StateException;

/**
 * The values and functions that modules export with {@code Div.divExport}. A function that was exported during loading
 * is saved by its name; everything else is saved by value.
 */
final class DynamicExports {
    private final Map<String, Object> functions = new TreeMap<>();
    private final List<Object> values = new ArrayList<>();
    private final Map<String, Integer> indexOfValue = new HashMap<>();

    /** Exports that were added after loading, so that no import is bound to them. */
    private final Map<Object, Object> late = new LinkedHashMap<>();

    /** Returns the symbol for a value. */
    LinkSymbol add(String uniqueName, Object value) {
        if (value instanceof DivFunction function) {
            functions.put(uniqueName, value);
            return new LinkSymbol.Untyped(function);
        }
        if (value instanceof Runnable) {
            functions.put(uniqueName, value);
            return symbolOfRunnable(value);
        }
        indexOfValue.put(uniqueName, values.size());
        values.add(value);
        MethodHandle getter = MethodHandles.insertArguments(
                MethodHandleCalls.method(DynamicExports.class, this, "valueAt"), 0, values.size() - 1);
        return new LinkSymbol.Variable(
                getter.asType(MethodType.methodType(value.getClass()).unwrap()), null);
    }

    /** Replaces a value that was exported during loading with one of the same class. Returns false if there is none. */
    boolean replace(String uniqueName, Object value) {
        Integer index = indexOfValue.get(uniqueName);
        if (index == null || values.get(index).getClass() != value.getClass()) {
            return false;
        }
        values.set(index, value);
        return true;
    }

    void addLate(String name, Object value) {
        late.put(name, value);
    }

    @Nullable
    Object late(String name) {
        Object value = late.get(name);
        return value instanceof Runnable ? symbolOfRunnable(value).value() : value;
    }

    private static LinkSymbol symbolOfRunnable(Object function) {
        return new LinkSymbol.Function(MethodHandleCalls.method(Runnable.class, function, "run"));
    }

    Map<Object, Object> lateValues() {
        return late;
    }

    Map<String, Object> functions() {
        return functions;
    }

    List<Object> values() {
        return values;
    }

    /** Restores the values from a save state. */
    void replaceValues(List<?> saved, Map<?, ?> savedLate) {
        if (saved.size() != values.size()) {
            throw new StateException("a module has changed since: it exports other values");
        }
        for (int i = 0; i < values.size(); i++) {
            values.set(i, saved.get(i));
        }
        late.clear();
        late.putAll(savedLate);
    }

    Object valueAt(int index) {
        return values.get(index);
    }
}
