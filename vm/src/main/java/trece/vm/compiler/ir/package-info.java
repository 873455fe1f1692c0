/**
 * A program once names, types and text operators are resolved: cells, addresses and calls. The binder writes it and the
 * code generator reads it. Internal.
 */
@NullMarked
package trece.vm.compiler.ir;

import org.jspecify.annotations.NullMarked;
