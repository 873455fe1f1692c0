/** The base palette, its fades and what is derived from it. Internal. */
@NullMarked
package trece.vm.devices.video.palette;

import org.jspecify.annotations.NullMarked;
