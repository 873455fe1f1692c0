package trece.vm.core.state;

/**
 * Saves or loads, so that a class of many fields lists them once: {@code row = state.of(row, 0, 255)} writes the field
 * when saving and replaces it when loading.
 */
public interface StateExchange {
    int of(int value, int min, int max);

    default int of(int value) {
        return of(value, Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    default boolean of(boolean value) {
        return of(value ? 1 : 0, 0, 1) == 1;
    }

    /** A long that is never negative. */
    default long of(long value) {
        long high = of((int) (value >>> Integer.SIZE), 0, Integer.MAX_VALUE);
        return high << Integer.SIZE | Integer.toUnsignedLong(of((int) value));
    }

    default void each(int[] values, int min, int max) {
        for (int i = 0; i < values.length; i++) {
            values[i] = of(values[i], min, max);
        }
    }

    static StateExchange saving(StateWriter out) {
        return (value, min, max) -> {
            out.putInt(value);
            return value;
        };
    }

    static StateExchange loading(StateReader in) {
        return (value, min, max) -> in.getInt(min, max);
    }
}
