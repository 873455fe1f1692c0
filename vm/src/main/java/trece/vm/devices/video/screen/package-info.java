/** The screen, its background and its regions. Internal. */
@NullMarked
package trece.vm.devices.video.screen;

import org.jspecify.annotations.NullMarked;
