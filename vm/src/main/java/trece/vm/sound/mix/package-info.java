/** Resamples and mixes whatever is playing into one stereo stream. Internal. */
@NullMarked
package trece.vm.sound.mix;

import org.jspecify.annotations.NullMarked;
