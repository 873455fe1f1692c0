package trece.vm.compiler.bind;

/** How the target of an assignment changes the meaning of strings on its right side. */
enum TextCoercion {
    NONE,
    /** After {@code =} or {@code +=} on a string, every {@code +} concatenates. */
    CONCATENATION,
    /** After {@code -=} on a string, a string operand means its length. */
    LENGTH,
    /** After an assignment to a byte or a character, a string operand means its first character. */
    CHARACTER
}
