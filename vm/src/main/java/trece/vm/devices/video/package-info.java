/** Everything that is seen: the device's façade, and the order in which a frame is painted. Internal. */
@NullMarked
package trece.vm.devices.video;

import org.jspecify.annotations.NullMarked;
