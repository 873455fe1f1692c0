/** Processes: their slots, their families and their turns. Internal. */
@NullMarked
package trece.vm.process;

import org.jspecify.annotations.NullMarked;
