package trece.loader.state;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import trece.div.Entity;
import trece.loader.runtime.SavedRandom;
import trece.vm.core.state.StateException;

/**
 * Saves the fields of an object, or the static ones of a class, each under its name. A field that a state lacks keeps
 * its value, so a module can gain fields and still load its old states.
 */
final class FieldCodec {
    private final TypeNames types;
    private final Map<Class<?>, Map<String, Field>> instanceFields = new HashMap<>();
    private final Map<Class<?>, Map<String, Field>> staticFields = new HashMap<>();

    FieldCodec(TypeNames types) {
        this.types = types;
    }

    /** The saved instance fields of a class and its superclasses, keyed by name and type. */
    Map<String, Field> ofInstance(Class<?> type) {
        return instanceFields.computeIfAbsent(type, unused -> {
            Map<String, Field> fields = new TreeMap<>();
            for (Class<?> level = type;
                    TypeNames.isOfModule(level) || level == Entity.class || level == SavedRandom.class;
                    level = level.getSuperclass()) {
                collect(level, false, fields);
            }
            return fields;
        });
    }

    /**
     * The saved static fields. A field that is still final after patching is a constant, and a synthetic one belongs to
     * javac.
     */
    Map<String, Field> ofClass(Class<?> type) {
        return staticFields.computeIfAbsent(type, unused -> {
            Map<String, Field> fields = new TreeMap<>();
            collect(type, true, fields);
            fields.values().removeIf(field -> Modifier.isFinal(field.getModifiers()) || field.isSynthetic());
            return fields;
        });
    }

    void write(Map<String, Field> fields, @Nullable Object owner, GraphWriter out) {
        out.raw().putInt(fields.size());
        fields.forEach((name, field) -> {
            out.putName(name);
            out.enter(field);
            Object value = get(field, owner);
            if (field.getType().isPrimitive()) {
                out.raw().putLong(PrimitiveBits.of(Objects.requireNonNull(value)));
            } else {
                out.putReference(value);
            }
        });
    }

    void read(Map<String, Field> fields, @Nullable Object owner, GraphReader in) {
        for (int count = in.raw().getLength(Long.BYTES); count > 0; count--) {
            String name = in.getName();
            Field field = fields.get(name);
            if (field == null) {
                throw new StateException("a module has changed since: it no longer has the field " + name);
            }
            set(
                    field,
                    owner,
                    field.getType().isPrimitive()
                            ? PrimitiveBits.to(field.getType(), in.raw().getLong())
                            : in.getReference());
        }
    }

    /**
     * Remembers the saved fields of these objects and classes, and returns an action that gives them those values
     * again.
     */
    Runnable backUp(Collection<Object> objects, List<Class<?>> classes) {
        List<Runnable> assignments = new ArrayList<>();
        classes.forEach(type -> backUp(ofClass(type), null, assignments));
        // A lambda's class is hidden, and its fields cannot be assigned by anyone.
        objects.stream()
                .filter(object -> !object.getClass().isHidden())
                .forEach(object -> backUp(ofInstance(object.getClass()), object, assignments));
        return () -> assignments.forEach(Runnable::run);
    }

    private static void backUp(Map<String, Field> fields, @Nullable Object owner, List<Runnable> assignments) {
        for (Field field : fields.values()) {
            Object value = get(field, owner);
            assignments.add(() -> set(field, owner, value));
        }
    }

    private static void set(Field field, @Nullable Object owner, @Nullable Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot set " + field, e);
        }
    }

    static @Nullable Object get(Field field, @Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new LinkageError("cannot read " + field, e);
        }
    }

    private void collect(Class<?> type, boolean statics, Map<String, Field> into) {
        for (Field field : type.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) == statics && !Modifier.isTransient(field.getModifiers())) {
                field.setAccessible(true);
                into.put(types.nameOf(type) + "." + field.getName() + " " + types.nameOf(field.getType()), field);
            }
        }
    }
}
