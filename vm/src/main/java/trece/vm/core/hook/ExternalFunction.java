package trece.vm.core.hook;

/** A function that a module adds to the language. Cartridges pass it ints and get an int. */
public record ExternalFunction(String module, String name, int arity) {}
