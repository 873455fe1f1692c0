/**
 * The intermediate representation: a program in terms of cells, addresses and calls, with names, types and string
 * operators resolved. {@code bind} produces it and {@code flow} consumes it. Internal.
 */
@NullMarked
package trece.vm.compiler.ir;

import org.jspecify.annotations.NullMarked;
