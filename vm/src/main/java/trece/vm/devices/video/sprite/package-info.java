/** Processes as sprites: their graphic, position and painting order. Internal. */
@NullMarked
package trece.vm.devices.video.sprite;

import org.jspecify.annotations.NullMarked;
