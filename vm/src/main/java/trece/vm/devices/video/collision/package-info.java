/** Collision and bounds tests between a process and other processes, regions and the mouse. Internal. */
@NullMarked
package trece.vm.devices.video.collision;

import org.jspecify.annotations.NullMarked;
