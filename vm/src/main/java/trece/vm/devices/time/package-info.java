/** The console's clock, which counts frames and never reads the real time. Internal. */
@NullMarked
package trece.vm.devices.time;

import org.jspecify.annotations.NullMarked;
