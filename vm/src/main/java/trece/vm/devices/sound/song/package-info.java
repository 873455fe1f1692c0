/** A tracker song, whichever format it was read from. Internal. */
@NullMarked
package trece.vm.devices.sound.song;

import org.jspecify.annotations.NullMarked;
