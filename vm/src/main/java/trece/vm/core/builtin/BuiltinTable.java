package trece.vm.core.builtin;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every built-in that can be reached from a class through its {@link BuiltinGroup} fields. */
public final class BuiltinTable {
    private final Map<String, BuiltinDeclaration> functions = new TreeMap<>();
    private final Map<String, BuiltinDeclaration> operators = new TreeMap<>();

    public BuiltinTable(Class<?> machine) {
        collect(machine, "", List.of());
    }

    /** The function that a program calls by this name. */
    public @Nullable BuiltinDeclaration function(String name) {
        return functions.get(name);
    }

    /** All functions, sorted by name. Each alias is a separate entry. */
    public Collection<BuiltinDeclaration> functions() {
        return Collections.unmodifiableCollection(functions.values());
    }

    /** All functions and operators. */
    public List<BuiltinDeclaration> all() {
        return Stream.concat(functions.values().stream(), operators.values().stream())
                .toList();
    }

    /** The built-in of this name whose origin is {@link Builtin.Origin#COMPILER}. */
    public BuiltinDeclaration operator(String name) {
        BuiltinDeclaration operator = operators.get(name);
        if (operator == null) {
            throw new IllegalArgumentException("no operator is declared as " + name);
        }
        return operator;
    }

    private void collect(Class<?> type, String topic, List<Field> path) {
        for (Method method : type.getDeclaredMethods()) {
            Builtin about = method.getAnnotation(Builtin.class);
            if (about != null) {
                add(new BuiltinDeclaration(about.name(), topic, about, method, path));
                for (String alias : about.aliases()) {
                    add(new BuiltinDeclaration(alias, topic, about, method, path));
                }
            }
        }
        for (Field field : type.getDeclaredFields()) {
            BuiltinGroup group = field.getAnnotation(BuiltinGroup.class);
            if (group != null) {
                field.setAccessible(true);
                List<Field> longer = new ArrayList<>(path);
                longer.add(field);
                collect(field.getType(), group.value().isEmpty() ? topic : group.value(), List.copyOf(longer));
            }
        }
    }

    private void add(BuiltinDeclaration builtin) {
        Map<String, BuiltinDeclaration> table =
                builtin.about().origin() == Builtin.Origin.COMPILER ? operators : functions;
        if (table.put(builtin.name(), builtin) != null) {
            throw new IllegalStateException(builtin.name() + " is declared twice");
        }
    }
}
