/** The blocks that malloc hands out. Internal. */
@NullMarked
package trece.vm.devices.library.heap;

import org.jspecify.annotations.NullMarked;
