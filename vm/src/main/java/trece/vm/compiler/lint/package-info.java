/** Warnings about code that compiles but probably does not do what its author meant. Internal. */
@NullMarked
package trece.vm.compiler.lint;

import org.jspecify.annotations.NullMarked;
