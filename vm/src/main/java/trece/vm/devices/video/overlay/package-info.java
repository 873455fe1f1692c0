/** The fonts, texts and drawings that stay on the screen until they are deleted. Internal. */
@NullMarked
package trece.vm.devices.video.overlay;

import org.jspecify.annotations.NullMarked;
