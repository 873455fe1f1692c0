package trece.vm.compiler.bind;

/** What the left side of an assignment makes of the texts on its right. */
enum TextCoercion {
    NONE,
    /** After {@code =} or {@code +=} on a string, every {@code +} joins. */
    CONCATENATION,
    /** After {@code -=} on a string, a text stands for its length. */
    LENGTH,
    /** After an assignment to a byte or a character, a text stands for its first byte. */
    CHARACTER
}
