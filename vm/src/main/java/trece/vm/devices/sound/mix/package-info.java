/** Resamples and mixes whatever is playing into one stereo stream. Internal. */
@NullMarked
package trece.vm.devices.sound.mix;

import org.jspecify.annotations.NullMarked;
