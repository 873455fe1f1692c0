package trece.vm.compiler.bind;

/** What a string on the right side of an assignment is converted to, which the assignment's target decides. */
enum TextCoercion {
    NONE,
    /** After {@code =} or {@code +=} on a string, every {@code +} concatenates. */
    CONCATENATION,
    /** After {@code -=} on a string, a string operand means its length. */
    LENGTH,
    /** After an assignment to a byte or a character, a string operand means its first character. */
    CHARACTER
}
