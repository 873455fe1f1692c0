/** Scrolls and mode 7: windows on a map, each with processes of its own. Internal. */
@NullMarked
package trece.vm.devices.video.playfield;

import org.jspecify.annotations.NullMarked;
