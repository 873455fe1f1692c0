/** Processes: the slot table, the process tree, the calling convention and the scheduler. Internal. */
@NullMarked
package trece.vm.core.process;

import org.jspecify.annotations.NullMarked;
