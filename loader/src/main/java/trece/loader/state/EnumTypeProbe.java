package trece.loader.state;

import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;

/**
 * Finds the enum class of an {@link EnumSet} or {@link EnumMap}, which neither exposes, by trying to add a constant of
 * each of the modules' enums to a copy.
 */
@SuppressWarnings({"unchecked", "rawtypes"}) // The enum is known only at run time.
final class EnumTypeProbe {
    private EnumTypeProbe() {}

    static CollectionCodecs.Header<Collection<Object>> ofSet(TypeNames types) {
        return header(
                types, (set, constant) -> ((EnumSet) set).clone().add(constant), type -> EnumSet.noneOf((Class) type));
    }

    static CollectionCodecs.Header<Map<Object, Object>> ofMap(TypeNames types) {
        return header(
                types, (map, constant) -> ((EnumMap) map).clone().put(constant, constant), type -> new EnumMap(type));
    }

    private static <T> CollectionCodecs.Header<T> header(
            TypeNames types, BiConsumer<T, Enum> tryAdding, Function<Class<?>, T> empty) {
        return new CollectionCodecs.Header<>(
                (collection, out) -> out.putName(types.nameOf(types.enums().stream()
                        .filter(type -> accepts(collection, type, tryAdding))
                        .findFirst()
                        .orElseThrow(() -> out.unsupported(collection.getClass())))),
                in -> empty.apply(types.named(in.getName())));
    }

    private static <T> boolean accepts(T collection, Class<?> type, BiConsumer<T, Enum> tryAdding) {
        try {
            tryAdding.accept(collection, (Enum) type.getEnumConstants()[0]);
            return true;
        } catch (ClassCastException | IndexOutOfBoundsException e) {
            return false;
        }
    }
}
