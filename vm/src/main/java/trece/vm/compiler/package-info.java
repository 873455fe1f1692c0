/** The way into the compiler: from source text to a checked program. Internal. */
@NullMarked
package trece.vm.compiler;

import org.jspecify.annotations.NullMarked;
