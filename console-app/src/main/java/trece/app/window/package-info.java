/** The window: its entry points, and the way between the launcher and a game. Internal. */
@NullMarked
package trece.app.window;

import org.jspecify.annotations.NullMarked;
