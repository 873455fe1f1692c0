/** How a built-in is declared, once, for the compiler, the symbol table and the manual. Internal. */
@NullMarked
package trece.vm.core.builtin;

import org.jspecify.annotations.NullMarked;
