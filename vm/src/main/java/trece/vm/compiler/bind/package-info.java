/** Name resolution, data layout, and the lowering of the syntax tree to the IR. Internal. */
@NullMarked
package trece.vm.compiler.bind;

import org.jspecify.annotations.NullMarked;
