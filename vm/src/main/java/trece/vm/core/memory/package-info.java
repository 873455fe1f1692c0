/** The console's one array of cells, and its layout. Internal. */
@NullMarked
package trece.vm.core.memory;

import org.jspecify.annotations.NullMarked;
