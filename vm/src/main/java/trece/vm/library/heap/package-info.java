/** The blocks that malloc hands out. Internal. */
@NullMarked
package trece.vm.library.heap;

import org.jspecify.annotations.NullMarked;
