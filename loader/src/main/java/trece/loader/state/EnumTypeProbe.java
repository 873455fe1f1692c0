package trece.loader.state;

import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** An {@link EnumSet} or an {@link EnumMap} is made for one enum, which it does not tell, so that is found by trial. */
@SuppressWarnings({"unchecked", "rawtypes"}) // The enum is known only at run time.
final class EnumTypeProbe {
    private EnumTypeProbe() {}

    static CollectionCodecs.Head<Collection<Object>> ofSet(TypeNames types) {
        return head(
                types, (set, constant) -> ((EnumSet) set).clone().add(constant), type -> EnumSet.noneOf((Class) type));
    }

    static CollectionCodecs.Head<Map<Object, Object>> ofMap(TypeNames types) {
        return head(
                types, (map, constant) -> ((EnumMap) map).clone().put(constant, constant), type -> new EnumMap(type));
    }

    private static <T> CollectionCodecs.Head<T> head(
            TypeNames types, BiConsumer<T, Enum> tryAdding, Function<Class<?>, T> empty) {
        return new CollectionCodecs.Head<>(
                (collection, out) -> out.putName(types.nameOf(types.enums().stream()
                        .filter(type -> takes(collection, type, tryAdding))
                        .findFirst()
                        .orElseThrow(() -> out.refusal(collection.getClass())))),
                in -> empty.apply(types.named(in.getName())));
    }

    private static <T> boolean takes(T collection, Class<?> type, BiConsumer<T, Enum> tryAdding) {
        try {
            tryAdding.accept(collection, (Enum) type.getEnumConstants()[0]);
            return true;
        } catch (ClassCastException | IndexOutOfBoundsException e) {
            return false;
        }
    }
}
