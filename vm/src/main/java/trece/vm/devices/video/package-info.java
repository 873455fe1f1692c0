/** The video device and the frame painter. Internal. */
@NullMarked
package trece.vm.devices.video;

import org.jspecify.annotations.NullMarked;
