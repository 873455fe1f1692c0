/** The fonts, texts and drawings that stay on the screen until they are deleted. Internal. */
@NullMarked
package trece.vm.video.overlay;

import org.jspecify.annotations.NullMarked;
