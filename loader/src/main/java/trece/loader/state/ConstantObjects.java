package trece.loader.state;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import trece.loader.runtime.WasFinal;
import trece.vm.core.state.StateException;
import trece.vm.core.state.StateWriter;

/**
 * The objects that every console creates for itself, so that a state holds only their names: the JDK's singletons, and
 * immutable values in final fields.
 *
 * <p>Two more kinds have to be constants although they may reach mutable objects: the value of an interface's field,
 * which cannot be assigned, and a comparator that the JDK made, which cannot be created again. The arrays of numbers
 * that such a value reaches, such as a table or a scratch row, are saved and then overwritten in place. All else that it
 * reaches is <em>frozen</em>: it is serialised once when the modules have started, and a state is refused if it has
 * changed since.
 */
final class ConstantObjects {
    @SuppressWarnings("ArrayRecordComponent") // These are never compared.
    private record Frozen(Field field, Object value, byte[] serialised) {}

    private final TypeNames types;
    private final List<Codec<?>> frozenCodecs;
    private final Supplier<Map<String, Object>> engineObjects;
    private final Map<String, Object> byName = new TreeMap<>();
    private final List<Frozen> frozen = new ArrayList<>();

    private final Map<String, Object> numberArrays = new TreeMap<>();

    /** Enum constants are saved with their fields, so they are not part of a frozen graph. */
    private final Map<String, Object> enumConstants = new TreeMap<>();

    /** Comparators that capture values. They are saved like any lambda, but version 1 held only their names. */
    private final Map<String, Object> namedByVersion1 = new TreeMap<>();

    ConstantObjects(
            List<Class<?>> classes,
            TypeNames types,
            FieldCodec fields,
            List<Codec<?>> codecs,
            Supplier<Map<String, Object>> engineObjects) {
        this.types = types;
        this.engineObjects = engineObjects;
        frozenCodecs = new ArrayList<>(codecs);
        frozenCodecs.add(new OpaqueCodec());
        byName.put("Comparator.reverseOrder", Comparator.reverseOrder());
        byName.put("String.CASE_INSENSITIVE_ORDER", String.CASE_INSENSITIVE_ORDER);
        byName.put("List.of", List.of());
        byName.put("Collections.emptyList", Collections.emptyList());
        byName.put("BigInteger.ZERO", BigInteger.ZERO);
        byName.put("BigDecimal.ZERO", BigDecimal.ZERO);
        for (Class<?> type : types.enums()) {
            for (Object constant : type.getEnumConstants()) {
                enumConstants.put(types.nameOf(type) + "." + ((Enum<?>) constant).name(), constant);
            }
        }
        classes.forEach(type -> scan(type, fields));
    }

    /** Whether any of these classes has a field that may need freezing. This is much cheaper than the constructor. */
    static boolean mayFreeze(List<Class<?>> classes) {
        for (Class<?> type : classes) {
            for (Field field : type.getDeclaredFields()) {
                if (isInterfaceObject(field) || Comparator.class.isAssignableFrom(field.getType())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The constants by name, or a {@link StateException} if a frozen object has changed. */
    Map<String, Object> forSaving() {
        for (Frozen each : frozen) {
            if (!Arrays.equals(each.serialised(), serialise(each.field(), each.value(), new ArrayList<>()))) {
                throw new StateException(
                        TypeNames.describe(each.field())
                                + (each.field().getDeclaringClass().isInterface()
                                        ? " belongs to an interface and holds an object that has changed, which cannot be saved; declare it in a class"
                                        : " holds a comparator that the JDK made around an object that has changed, which cannot be saved; use a lambda of your own"));
            }
        }
        Map<String, Object> all = new TreeMap<>(byName);
        all.putAll(engineObjects.get());
        return all;
    }

    Map<String, Object> forLoading() {
        Map<String, Object> all = new TreeMap<>(namedByVersion1);
        all.putAll(byName);
        all.putAll(engineObjects.get());
        return all;
    }

    /** Copies of the constant arrays of numbers, to be saved. */
    List<Object> copyArrays() {
        List<Object> copies = new ArrayList<>();
        for (Object array : numberArrays.values()) {
            Object copy = Array.newInstance(array.getClass().componentType(), Array.getLength(array));
            System.arraycopy(array, 0, copy, 0, Array.getLength(array));
            copies.add(copy);
        }
        return copies;
    }

    void restoreArrays(List<?> copies) {
        Iterator<?> copy = copies.iterator();
        for (Object array : numberArrays.values()) {
            System.arraycopy(copy.next(), 0, array, 0, Array.getLength(array));
        }
    }

    private void scan(Class<?> type, FieldCodec fields) {
        fields.ofClass(type).forEach((name, field) -> {
            if (field.isAnnotationPresent(WasFinal.class)) {
                addFinalField(name, field, null);
            }
        });
        for (Object constant : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            fields.ofInstance(constant.getClass()).forEach((name, field) -> {
                if (Modifier.isFinal(field.getModifiers())) {
                    addFinalField(((Enum<?>) constant).name() + " " + name, field, constant);
                }
            });
        }
        Stream.of(type.getDeclaredFields())
                .filter(ConstantObjects::isInterfaceObject)
                .forEach(field -> {
                    field.setAccessible(true);
                    Object value = FieldCodec.get(field, null);
                    if (value != null) {
                        freeze(types.nameOf(type) + "." + field.getName(), field, value);
                    }
                });
    }

    private static boolean isInterfaceObject(Field field) {
        return field.getDeclaringClass().isInterface()
                && !field.getType().isPrimitive()
                && field.getType() != String.class;
    }

    private void addFinalField(String name, Field field, @Nullable Object owner) {
        Object value = FieldCodec.get(field, owner);
        if (value == null) {
            return;
        }
        Class<?> type = value.getClass();
        if (value instanceof Comparator && !TypeNames.isOfModule(type)) {
            byName.put(name, value);
            freeze(name, field, value);
        } else if ((type.isHidden() && type.getDeclaredFields().length == 0)
                || value instanceof Pattern
                || value instanceof Charset) {
            byName.put(name, value);
        } else if (value instanceof Comparator && type.isHidden()) {
            namedByVersion1.put(name, value);
        }
    }

    /**
     * Names every object that the value reaches, in an order that is the same in every console, so that a field which
     * shares one still does after loading.
     */
    private void freeze(String name, Field field, Object value) {
        List<Object> reached = new ArrayList<>();
        byte[] unused = serialise(field, value, reached);
        for (int i = 0; i < reached.size(); i++) {
            Object object = reached.get(i);
            byName.put(name + " #" + i, object);
            if (object.getClass().isArray() && !(object instanceof Object[])) {
                numberArrays.put(name + " #" + i, object);
            }
        }
        frozen.add(new Frozen(field, value, serialise(field, value, new ArrayList<>())));
    }

    /** Returns no bytes for a value that cannot be serialised even by {@link OpaqueCodec}; it is taken on trust. */
    private byte[] serialise(Field field, Object value, List<Object> reached) {
        Map<String, Object> leaves = new TreeMap<>(enumConstants);
        leaves.putAll(numberArrays);
        leaves.putAll(engineObjects.get());
        StateWriter bytes = new StateWriter();
        GraphWriter out = new GraphWriter(bytes, frozenCodecs, leaves);
        try {
            out.enter(field);
            out.putReference(value);
            out.finish();
        } catch (StateException e) {
            return new byte[0];
        }
        reached.addAll(out.objects());
        return bytes.toByteArray();
    }
}
