/** Source text, positions in it, and diagnostics. Internal. */
@NullMarked
package trece.vm.compiler.source;

import org.jspecify.annotations.NullMarked;
