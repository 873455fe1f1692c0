/** The program's entry point. Internal. */
@NullMarked
package trece.app;

import org.jspecify.annotations.NullMarked;
