/** The host's sound device and gamepads. Internal. */
@NullMarked
package trece.app.platform;

import org.jspecify.annotations.NullMarked;
