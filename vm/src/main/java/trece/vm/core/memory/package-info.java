/** The console's one array of cells, and where things lie in it. Internal. */
@NullMarked
package trece.vm.core.memory;

import org.jspecify.annotations.NullMarked;
