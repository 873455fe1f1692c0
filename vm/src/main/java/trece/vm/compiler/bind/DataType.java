package trece.vm.compiler.bind;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The type of a variable.
 *
 * @param bounds the highest index in each dimension, as declared; a string always has one
 * @param struct the fields of a struct, or of the one that a struct pointer names
 */
public record DataType(
        Kind kind,
        boolean pointer,
        List<Integer> bounds,
        @Nullable StructType struct) {
    public static final DataType INT = new DataType(Kind.INT, false, List.of(), null);

    /** Element counts saturate at this value, which is above every limit, so that they never overflow. */
    private static final long SATURATED_COUNT = Integer.MAX_VALUE;

    public enum Kind {
        INT,
        WORD,
        BYTE,
        STRING,
        STRUCT
    }

    public boolean is(Kind other) {
        return kind == other && !pointer;
    }

    /** The fields, for the kind STRUCT. */
    public StructType structType() {
        return Objects.requireNonNull(struct);
    }

    /** The number of elements that the bounds give. */
    public long elementCount() {
        long count = 1;
        for (int i = 0; i < bounds.size(); i++) {
            count = Math.min(SATURATED_COUNT, count * (bounds.get(i) + 1L));
        }
        return count;
    }

    /** Its size in cells, not counting a string's header. */
    public long cells() {
        if (pointer) {
            return 1;
        }
        return switch (kind) {
            case INT -> elementCount();
            case WORD -> (elementCount() + 1) / 2;
            case BYTE -> (elementCount() + 3) / 4;
            case STRING -> (elementCount() + 4) / 4;
            case STRUCT -> elementCount() * structType().cells();
        };
    }

    /** The number of items that an initialiser list needs to fill it. */
    long itemCount() {
        if (pointer || kind == Kind.STRING) {
            return 1;
        }
        return kind == Kind.STRUCT ? elementCount() * structType().itemCount() : elementCount();
    }

    DataType withBounds(List<Integer> other) {
        return new DataType(kind, pointer, other, struct);
    }

    /** The type as declared: {@code BYTE[9]}, {@code STRUCT POINTER}. */
    public String describe() {
        return kind + (pointer ? " POINTER" : "") + (bounds.isEmpty() ? "" : bounds.toString());
    }
}
