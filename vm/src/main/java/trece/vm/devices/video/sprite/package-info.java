/** Processes as sprites: how each looks, and the order in which they are painted. Internal. */
@NullMarked
package trece.vm.devices.video.sprite;

import org.jspecify.annotations.NullMarked;
