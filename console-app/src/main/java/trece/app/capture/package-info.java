/** Records what the console shows as an animated GIF. Internal. */
@NullMarked
package trece.app.capture;

import org.jspecify.annotations.NullMarked;
