/** The main window: its entry points, and switching between the launcher and a game. Internal. */
@NullMarked
package trece.app.window;

import org.jspecify.annotations.NullMarked;
