/** Gives names their meaning, lays data out, and lowers the syntax tree to cells and calls. Internal. */
@NullMarked
package trece.vm.compiler.bind;

import org.jspecify.annotations.NullMarked;
