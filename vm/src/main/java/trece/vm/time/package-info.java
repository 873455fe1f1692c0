/** The console's clock, which counts frames and never reads the wall. Internal. */
@NullMarked
package trece.vm.time;

import org.jspecify.annotations.NullMarked;
