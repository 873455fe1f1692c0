/** Source text, places in it, and the errors that point at them. Internal. */
@NullMarked
package trece.vm.compiler.source;

import org.jspecify.annotations.NullMarked;
