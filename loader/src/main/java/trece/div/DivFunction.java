package trece.div;

import org.jspecify.annotations.Nullable;

/** A function in the dynamic forms, {@link Div#divImport} and {@link Div#divExport(String, DivFunction)}. */
@FunctionalInterface
public interface DivFunction {
    /** Numbers are boxed; a {@code void} function gives null. */
    @Nullable
    Object call(Object... arguments);
}
