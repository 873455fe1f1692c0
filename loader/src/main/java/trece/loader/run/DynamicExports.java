package trece.loader.run;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import trece.div.DivFunction;
import trece.loader.link.Handles;
import trece.loader.link.Symbol;
import trece.vm.state.StateException;

/** What modules gave to {@code Div.divExport}. A function is a constant; any other value is part of a save state. */
final class DynamicExports {
    private final Map<String, Object> functions = new TreeMap<>();
    private final List<Object> values = new ArrayList<>();

    /** Returns the symbol for a value. */
    Symbol add(String uniqueName, Object value) {
        if (value instanceof DivFunction function) {
            functions.put(uniqueName, value);
            return new Symbol.Untyped(function);
        }
        if (value instanceof Runnable) {
            functions.put(uniqueName, value);
            return new Symbol.Function(Handles.method(Runnable.class, value, "run"));
        }
        values.add(value);
        MethodHandle getter = MethodHandles.insertArguments(
                Handles.method(DynamicExports.class, this, "valueAt"), 0, values.size() - 1);
        return new Symbol.Variable(
                getter.asType(MethodType.methodType(value.getClass()).unwrap()), null);
    }

    Map<String, Object> functions() {
        return functions;
    }

    List<Object> values() {
        return values;
    }

    /** Takes the values back from a save state. */
    void replaceValues(List<?> saved) {
        if (saved.size() != values.size()) {
            throw new StateException("a module has changed since: it exports other values");
        }
        for (int i = 0; i < values.size(); i++) {
            values.set(i, saved.get(i));
        }
    }

    Object valueAt(int index) {
        return values.get(index);
    }
}
