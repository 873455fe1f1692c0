package trece.vm.compiler;

/**
 * The flags that change how a source compiles.
 *
 * @param strict adds the runtime checks of DIV's debugger: indexes, process ids, null pointers and string lengths
 * @param div1 allows assignment in conditions, as {@code _extended_conditions} does, and IMPORT after LOCAL
 */
public record CompileFlags(boolean strict, boolean div1) {
    public static final CompileFlags DEFAULT = new CompileFlags(false, false);
}
