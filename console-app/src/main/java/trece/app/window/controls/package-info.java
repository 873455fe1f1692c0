/** What the player's keys and gamepad controls can be bound to, and the default bindings of a game. Internal. */
@NullMarked
package trece.app.window.controls;

import org.jspecify.annotations.NullMarked;
