/** The view of a game being played, with its menu and panels. Internal. */
@NullMarked
package trece.app.window.game;

import org.jspecify.annotations.NullMarked;
