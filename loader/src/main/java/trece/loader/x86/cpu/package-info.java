/** The processor's state between translated methods, and the arithmetic that they call. Internal. */
@NullMarked
package trece.loader.x86.cpu;

import org.jspecify.annotations.NullMarked;
