/** Turns the bytes of 32-bit x86 code into instructions, by a table of opcodes. Internal. */
@NullMarked
package trece.loader.x86.decode;

import org.jspecify.annotations.NullMarked;
