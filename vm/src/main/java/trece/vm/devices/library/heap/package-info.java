/** The allocator behind {@code malloc}. Internal. */
@NullMarked
package trece.vm.devices.library.heap;

import org.jspecify.annotations.NullMarked;
