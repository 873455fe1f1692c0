/** Compiles state machines to JVM classes, and links them to a console. Internal. */
@NullMarked
package trece.vm.compiler.jvm;

import org.jspecify.annotations.NullMarked;
