/** Runtime errors, and the guard against runaway programs. Internal. */
@NullMarked
package trece.vm.fault;

import org.jspecify.annotations.NullMarked;
