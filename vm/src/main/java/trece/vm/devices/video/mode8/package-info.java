/** Mode 8: the world, the bodies in it and the built-ins. Start at {@code Mode8Device}. Internal. */
@NullMarked
package trece.vm.devices.video.mode8;

import org.jspecify.annotations.NullMarked;
