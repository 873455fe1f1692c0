/** Reads gamepads through SDL. Internal. */
@NullMarked
package trece.app.platform.pad;

import org.jspecify.annotations.NullMarked;
