package trece.vm.compiler.bind;

/** The names of a program's data. */
public record Symbols() {}
