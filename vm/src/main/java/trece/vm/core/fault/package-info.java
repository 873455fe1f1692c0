/** Runtime errors, and the guard against runaway programs. Internal. */
@NullMarked
package trece.vm.core.fault;

import org.jspecify.annotations.NullMarked;
