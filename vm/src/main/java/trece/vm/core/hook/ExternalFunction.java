package trece.vm.core.hook;

/**
 * A function that a module adds to the language. Cartridges pass it ints and get an int.
 *
 * @param returnsText whether the result is the address of a string, which makes {@code +} concatenate
 */
public record ExternalFunction(String module, String name, int arity, boolean returnsText) {
    public ExternalFunction(String module, String name, int arity) {
        this(module, name, arity, false);
    }
}
