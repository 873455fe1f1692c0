/** The loaded graphics, and the built-ins that load, save and edit them. Internal. */
@NullMarked
package trece.vm.devices.video.graphic;

import org.jspecify.annotations.NullMarked;
