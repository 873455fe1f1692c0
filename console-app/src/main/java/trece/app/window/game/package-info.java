/** A game in the window: its view, the controller that wires its parts together, and those parts. Internal. */
@NullMarked
package trece.app.window.game;

import org.jspecify.annotations.NullMarked;
