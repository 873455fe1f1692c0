package trece.vm.compiler;

/**
 * The flags that change how a source compiles.
 *
 * @param strict adds the checks of DIV's debugger: indexes, process ids, null pointers and the lengths of texts
 * @param div1 lets conditions assign, as {@code _extended_conditions} does
 */
public record Dialect(boolean strict, boolean div1) {
    public static final Dialect DEFAULT = new Dialect(false, false);
}
