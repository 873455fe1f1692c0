/** Processes: their slots, their families and their turns. Internal. */
@NullMarked
package trece.vm.core.process;

import org.jspecify.annotations.NullMarked;
