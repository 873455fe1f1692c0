/** Sends the console's sound to a sound device or a WAV file. Internal. */
@NullMarked
package trece.app.platform.audio;

import org.jspecify.annotations.NullMarked;
