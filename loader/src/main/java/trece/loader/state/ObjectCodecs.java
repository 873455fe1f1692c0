package trece.loader.state;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import trece.loader.runtime.NoInitMarker;
import trece.vm.core.state.StateException;

/** The codecs of a module's own objects, of enum constants, and of arrays of references. */
final class ObjectCodecs {
    private ObjectCodecs() {}

    static List<Codec<?>> all(TypeNames types, FieldCodec fields) {
        return List.of(new EnumConstants(types, fields), new Instances(types, fields), new ReferenceArrays(types));
    }

    private record Instances(TypeNames types, FieldCodec fields) implements Codec<Object> {
        @Override
        public String name() {
            return "object";
        }

        @Override
        public boolean accepts(Object value) {
            return noInitConstructor(value.getClass()) != null;
        }

        @Override
        public void writeHeader(Object value, GraphWriter out) {
            out.putName(types.nameOf(value.getClass()));
        }

        @Override
        public Object readHeader(GraphReader in) {
            String name = in.getName();
            Class<?> type = types.named(name);
            try {
                return type == Object.class
                        ? new Object()
                        : Objects.requireNonNull(noInitConstructor(type)).newInstance(NoInitMarker.INSTANCE);
            } catch (ReflectiveOperationException e) {
                throw new StateException("it holds a " + name + ", which cannot be made", e);
            }
        }

        @Override
        public void writeContents(Object value, GraphWriter out) {
            fields.write(fields.ofInstance(value.getClass()), value, out);
        }

        @Override
        public void readContents(Object value, GraphReader in) {
            fields.read(fields.ofInstance(value.getClass()), value, in);
        }

        private static @Nullable Constructor<?> noInitConstructor(Class<?> type) {
            for (Constructor<?> constructor : type.getConstructors()) {
                if (type == Object.class
                        || List.of(constructor.getParameterTypes()).equals(List.of(NoInitMarker.class))) {
                    constructor.setAccessible(true);
                    return constructor;
                }
            }
            return null;
        }
    }

    /** An enum constant is looked up by its name, and its fields are restored. */
    private record EnumConstants(TypeNames types, FieldCodec fields) implements Codec<Object> {
        @Override
        public String name() {
            return "enum";
        }

        @Override
        public boolean accepts(Object value) {
            return value instanceof Enum;
        }

        @Override
        public void writeHeader(Object value, GraphWriter out) {
            Enum<?> constant = (Enum<?>) value;
            out.putName(types.nameOf(constant.getDeclaringClass()));
            out.putName(constant.name());
        }

        @Override
        public Object readHeader(GraphReader in) {
            Class<?> type = types.named(in.getName());
            String name = in.getName();
            for (Object constant : type.getEnumConstants()) {
                if (constant instanceof Enum<?> found && found.name().equals(name)) {
                    return found;
                }
            }
            throw new StateException("a module has changed since: " + type.getName() + " no longer has " + name);
        }

        @Override
        public void writeContents(Object value, GraphWriter out) {
            fields.write(fields.ofInstance(value.getClass()), value, out);
        }

        @Override
        public void readContents(Object value, GraphReader in) {
            fields.read(fields.ofInstance(value.getClass()), value, in);
        }
    }

    private record ReferenceArrays(TypeNames types) implements Codec<@Nullable Object[]> {
        @Override
        public String name() {
            return "array";
        }

        @Override
        public boolean accepts(Object value) {
            return value instanceof Object[];
        }

        @Override
        public void writeHeader(@Nullable Object[] array, GraphWriter out) {
            out.putName(types.nameOf(array.getClass().componentType()));
            out.putCount(array.length);
        }

        @Override
        public @Nullable Object[] readHeader(GraphReader in) {
            return (Object[]) Array.newInstance(types.named(in.getName()), in.getCount());
        }

        @Override
        public void writeContents(@Nullable Object[] array, GraphWriter out) {
            for (Object element : array) {
                out.putReference(element);
            }
        }

        @Override
        public void readContents(@Nullable Object[] array, GraphReader in) {
            Arrays.setAll(array, i -> in.getReference());
        }
    }
}
