package trece.loader.state;

import java.util.Collection;
import java.util.Set;

/** Recognises the keys whose hash and natural order never change, and involve no code of a module. */
final class ImmutableKeys {
    private static final Set<Class<?>> CLASSES = Set.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class);

    private ImmutableKeys() {}

    static boolean all(Collection<?> keys) {
        for (Object key : keys) {
            if (key != null && !(key instanceof Enum) && !CLASSES.contains(key.getClass())) {
                return false;
            }
        }
        return true;
    }
}
