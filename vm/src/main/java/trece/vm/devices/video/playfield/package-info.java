/** Playfields: the scroll and mode 7 layers, each with its own processes. Internal. */
@NullMarked
package trece.vm.devices.video.playfield;

import org.jspecify.annotations.NullMarked;
