/** Reads gamepads through SDL. Internal. */
@NullMarked
package trece.app.pad;

import org.jspecify.annotations.NullMarked;
