package trece.loader.runtime;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.jspecify.annotations.Nullable;

/** Replaces the list of {@code Arrays.asList}, which does not reveal the array that a save state must share with it. */
public final class ArrayView extends AbstractList<@Nullable Object> implements RandomAccess {
    private final @Nullable Object[] array;

    private ArrayView(@Nullable Object[] array) {
        this.array = Objects.requireNonNull(array);
    }

    public static List<@Nullable Object> asList(@Nullable Object... array) {
        return new ArrayView(array);
    }

    public @Nullable Object[] array() {
        return array;
    }

    @Override
    public int size() {
        return array.length;
    }

    @Override
    public @Nullable Object get(int index) {
        return array[index];
    }

    @Override
    public @Nullable Object set(int index, @Nullable Object element) {
        Object previous = array[index];
        array[index] = element;
        return previous;
    }
}
