/** The console's clock, which counts frames and never reads the wall. Internal. */
@NullMarked
package trece.vm.devices.time;

import org.jspecify.annotations.NullMarked;
