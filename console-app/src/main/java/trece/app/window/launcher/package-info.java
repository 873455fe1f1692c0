/** The first screen: the bundled games, the recent ones and the player's library. Internal. */
@NullMarked
package trece.app.window.launcher;

import org.jspecify.annotations.NullMarked;
